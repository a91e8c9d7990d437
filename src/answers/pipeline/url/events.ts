import { createParser } from 'eventsource-parser';
import { type Path, readPath } from '../../../input/path.js';
import { isFields } from '../../../input/plain.js';
import { isMapping, Mapping, type Value } from '../../../input/value.js';
import { parseJson } from '../../../io/decode.js';
import { toValue } from '../passages.js';
import { BadReply } from '../protocol.js';

/** One piece of a response: a JSON body, a line of JSON Lines, a server-sent event, or plain text. */
export interface ReplyEvent {
  /** A server-sent event's name. A path can begin with it, or with the kind. */
  name?: string;
  /** The `type` or `event` in its data, or else its name. */
  kind?: string;
  data: Value;
  /** The same data as it was parsed, for a module. */
  json: unknown;
}

/** The name of text that comes with no other. */
export const TEXT = 'text';
/** How OpenAI ends a stream, and the name of that event here. */
export const DONE = '[DONE]';

const REASONING = /^(reasoning(_content|_text)?|thinking)$/;
const SERVER_SENT = /^\s*(?:[a-z]*:[^\n]*\n\s*){0,5}(?:data|event):/;
const UNSPACED_TEXT = /^data:[^\s{["]/m;
const PAGE = /^\s*<(!doctype|html|head|body|h1)\b/i;
/** Anything else is a piece of the answer, even if it is valid JSON as `30` and `[1]` are. */
const STRUCTURED = /^\s*(\{\s*["}]|\[\s*["{\]])/;

/** A block of a message in which a model thinks, as Anthropic, OpenAI, Gemini and the AI SDK mark it. */
const isReasoningBlock = (value: Value): boolean =>
  isMapping(value) && (value.get('thought') === 'true' || REASONING.test(String(value.get('type'))));

function withoutReasoningBlocks(value: Value): Value {
  if (Array.isArray(value)) return value.map((item) => (isReasoningBlock(item) ? null : withoutReasoningBlocks(item)));
  if (!isMapping(value)) return value;
  return new Mapping(
    0,
    [...value].map(([key, inner]) => [key, withoutReasoningBlocks(inner)]),
  );
}

function valueIn({ name, kind, data }: ReplyEvent, path: Path): Value | undefined {
  const isNamed = (prefix?: string) => prefix && path.startsWith(prefix) && /^($|[.[])/.test(path.slice(prefix.length));
  const inData = isMapping(data) ? readPath(data, path) : undefined;
  const prefix = [kind, name].find(isNamed);
  if (inData !== undefined || prefix === undefined) return inData;
  return readPath(new Mapping(0, [['data', data]]), `data${path.slice(prefix.length)}`);
}

/** A response of any format, read by paths. */
export class Events {
  constructor(
    readonly list: readonly ReplyEvent[],
    readonly isStream: boolean,
  ) {}

  /** The same response with only these events. */
  part(list: readonly ReplyEvent[]): Events {
    return new Events(list, this.isStream);
  }

  has(...kinds: string[]): boolean {
    return this.list.some(({ name, kind }) => kinds.some((each) => each === kind || each === name));
  }

  /** What each event holds at the path, in order. */
  values(path: Path): Value[] {
    return this.list.map((event) => valueIn(event, path)).filter((value) => value !== undefined);
  }

  /** For each event that has a text or a list of texts at the path, those. */
  textLists(path: Path): string[][] {
    return this.values(path)
      .map((value) => [value].flat().filter((part) => part !== null))
      .filter((parts): parts is string[] => parts.length > 0 && parts.every((part) => typeof part === 'string'));
  }

  /** The same, with each list joined. */
  texts(path: Path): string[] {
    return this.textLists(path).map((parts) => parts.join(''));
  }
}

const bodyOf = (json: unknown, name?: string): Events =>
  new Events([{ name, kind: name, data: withoutReasoningBlocks(toValue(json)), json }], false);

function streamOf(parts: readonly { name?: string; json: unknown }[]): Events {
  const data = toValue(parts.map(({ json }) => json)) as Value[];
  const events = parts.map(({ name, json }, index) => {
    const type = isFields(json) ? (json.type ?? json.event) : (name ?? TEXT);
    const kind = typeof type === 'string' ? type : name;
    return { name, kind, data: withoutReasoningBlocks(data[index] ?? null), json };
  });
  return new Events(events, true);
}

function serverSent(body: string): Events {
  const messages: { name?: string; text: string }[] = [];
  const parser = createParser({
    onEvent: ({ event, data }) => messages.push({ name: event === 'message' ? undefined : event, text: data }),
  });
  // A server that writes no space after the colon, as Spring does, means a space there as text.
  const spaced = UNSPACED_TEXT.test(body) ? body.replace(/^data:/gm, 'data: ') : body;
  // Many servers leave out the blank line after their last event.
  parser.feed(`${spaced}\n\n`);
  const pieces = messages.filter(({ text }) => text !== DONE && text !== '' && !STRUCTURED.test(text));
  const isQuoted = (text: string) => text.startsWith('"') && parseJson(text) !== undefined;
  const unquoted = new Set(pieces.filter(({ text }) => !isQuoted(text)).map(({ name }) => name));
  return streamOf(
    messages.map(({ name, text }) => {
      if (text === DONE) return { name: DONE, json: null };
      if (!STRUCTURED.test(text)) return { name, json: unquoted.has(name) ? text : (parseJson(text) ?? text) };
      const json = parseJson(text);
      if (json === undefined) throw new BadReply('sent an event that is not valid JSON, or was cut short.');
      return { name, json };
    }),
  );
}

function jsonLines(body: string): Events | undefined {
  const lines = body.split('\n').filter((line) => line.trim() !== '');
  if (lines.length < 2 || !isFields(parseJson(lines[0] ?? ''))) return undefined;
  const parts = lines.map((line) => ({ json: parseJson(line) }));
  if (parts.some(({ json }) => json === undefined)) {
    throw new BadReply('sent a line that is not valid JSON, or was cut short.');
  }
  return streamOf(parts);
}

/** Goes by the body more than by its type, which frameworks often leave at a default. Undefined for a web page. */
export function readEvents(body: string, contentType: string, listName?: string): Events | undefined {
  if (SERVER_SENT.test(body.slice(0, 200)) || (contentType.includes('event-stream') && /^data:/m.test(body))) {
    return serverSent(body);
  }
  const json = parseJson(body);
  if (isFields(json)) return bodyOf(json);
  if (Array.isArray(json)) {
    if (listName) return bodyOf(json, listName);
    return json.every(isFields) ? streamOf(json.map((item) => ({ json: item }))) : undefined;
  }
  if (STRUCTURED.test(body)) return jsonLines(body);
  if (PAGE.test(body) || json === null) return undefined;
  return bodyOf(typeof json === 'string' && contentType.includes('json') ? json : body, TEXT);
}
