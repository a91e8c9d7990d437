import { createParser } from 'eventsource-parser';
import { type Path, readPath } from '../../../input/path.js';
import { isMapping, Mapping, type Value } from '../../../input/value.js';
import { parseJson } from '../../../io/decode.js';
import { toValue } from '../passages.js';
import { BadReply, isFields } from '../protocol.js';

/** One piece of a response: a JSON body, a line of JSON Lines, a server-sent event, or plain text. */
export interface Event {
  /** A server-sent event's name, or else the `type` in its data. A path can begin with it. */
  name?: string;
  data: Value;
}

/** The name of text that comes with no other. */
export const TEXT = 'text';
/** How OpenAI ends a stream, and the name of that event here. */
export const DONE = '[DONE]';
export const CUT_SHORT = 'ended its stream before the answer was complete. Look for an error in its log.';

const SERVER_SENT = /^\s*(?:(?:id|retry)?:[^\n]*\n\s*)?(?:data|event):/;
const PAGE = /^\s*<(!doctype|html|head|body|h1)\b/i;
/** Anything else is a piece of the answer, even if it is valid JSON as `30` and `[1]` are. */
const STRUCTURED = /^\s*(\{\s*["}]|\[\s*["{\]])/;

/** Pieces are joined, unless the stream repeats itself: with the text so far each time, or with all of it at the end. */
function joined(texts: readonly string[]): string {
  const pieces = texts.filter((text) => text !== '');
  const last = pieces.at(-1) ?? '';
  const isGrowing = pieces.every((piece, index) => piece.startsWith(pieces[index - 1] ?? ''));
  return isGrowing || pieces.slice(0, -1).join('').trim() === last.trim() ? last : pieces.join('');
}

/** A response of any format, read by paths. */
export class Events {
  constructor(
    readonly list: readonly Event[],
    readonly isStream: boolean,
  ) {}

  has(...names: string[]): boolean {
    return this.list.some(({ name }) => name !== undefined && names.includes(name));
  }

  /** What each event holds at the path, in order. */
  values(path: Path): Value[] {
    return this.list.map((event) => this.#read(event, path)).filter((value) => value !== undefined);
  }

  /** The text at the path, over all events. Undefined when there is none, or something else is there. */
  text(path: Path): string | undefined {
    const values = this.values(path).filter((value) => value !== null);
    const pieces = values.map((value) => [value].flat());
    if (values.length === 0 || !pieces.flat().every((piece) => typeof piece === 'string')) return undefined;
    return joined(pieces.map((piece) => piece.join('')));
  }

  #read({ name, data }: Event, path: Path): Value | undefined {
    const inData = isMapping(data) ? readPath(data, path) : undefined;
    if (inData !== undefined || name === undefined) return inData;
    if (path === name) return data;
    const rest = path.startsWith(`${name}.`) || path.startsWith(`${name}[`) ? path.slice(name.length) : undefined;
    return rest === undefined ? undefined : readPath(new Mapping(0, [['data', data]]), `data${rest}`);
  }
}

function streamOf(parts: readonly { name?: string; json: unknown }[]): Events {
  const data = toValue(parts.map(({ json }) => json)) as Value[];
  const events = parts.map(({ name, json }, index) => {
    const type = isFields(json) ? (json.type ?? json.event) : TEXT;
    return { name: name ?? (typeof type === 'string' ? type : undefined), data: data[index] ?? null };
  });
  return new Events(events, true);
}

function serverSent(body: string): Events {
  const messages: { name?: string; text: string }[] = [];
  const parser = createParser({
    onEvent: ({ event, data }) => messages.push({ name: event === 'message' ? undefined : event, text: data }),
  });
  // Many servers leave out the blank line after their last event.
  parser.feed(`${body}\n\n`);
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
  if (isFields(json)) return new Events([{ data: toValue(json) }], false);
  if (Array.isArray(json)) {
    if (listName) return new Events([{ name: listName, data: toValue(json) }], false);
    return json.every(isFields) ? streamOf(json.map((item) => ({ json: item }))) : undefined;
  }
  if (STRUCTURED.test(body)) return jsonLines(body);
  if (PAGE.test(body) || json === null) return undefined;
  return new Events(
    [{ name: TEXT, data: typeof json === 'string' && contentType.includes('json') ? json : body }],
    false,
  );
}
