// The chat protocols whose replies are read without any paths.
import { isMapping, Mapping, type Value } from '../../../input/value.js';
import { toolPassages } from '../passages.js';
import { BadReply } from '../protocol.js';
import { CUT_SHORT, DONE, type Events } from './events.js';

/** What a protocol says by itself. `passages` is undefined when the reply has none. */
export interface Known {
  answer?: string;
  passages?: Value[];
  /** Whether a reply leaves its passages out when nothing was retrieved. */
  omitsEmptyPassages?: boolean;
}

const TEXT_OF_SOURCE = ['text', 'content', 'snippet'];

/** Where Ollama, Gemini, OpenAI's Responses and their like say why an answer ended. */
const REASON_PATHS = [
  'finish_reason',
  'done_reason',
  'stop_reason',
  'candidates.0.finishReason',
  'incomplete_details.reason',
];

/** Half an answer can be wholly faithful, so it must never be judged. A stream ends in a reason or in `lastEvents`. */
function checkEnding(events: Events, reasonPaths: readonly string[], lastEvents?: readonly string[]): void {
  const reason = reasonPaths
    .flatMap((path) => events.values(path))
    .findLast((value) => typeof value === 'string' && value);
  if (typeof reason !== 'string') {
    if (events.isStream && lastEvents && !events.has(...lastEvents)) throw new BadReply(CUT_SHORT);
  } else if (/^(length|max_(output_)?tokens|model_context_window_exceeded)$/i.test(reason)) {
    throw new BadReply(`cut its answer off (${reason}). Raise its limit of output tokens.`);
  } else if (/^(content[_-]filter|safety|error|tool[_-]calls|tool_use|function_call|pause_turn)$/i.test(reason)) {
    throw new BadReply(`stopped before its answer was complete (${reason}).`);
  }
}

/** For a reply that is read by its own paths. */
export function checkWhole(events: Events): void {
  checkEnding(events, REASON_PATHS);
  const last = events.isStream ? events.list.at(-1)?.data : undefined;
  if (isMapping(last) && (last.get('done') === 'false' || last.get('status') === 'error'))
    throw new BadReply(CUT_SHORT);
}

const firstText = (events: Events, ...paths: string[]): string =>
  paths.map((path) => events.text(path)).find(Boolean) ?? '';

function openAi(events: Events): Known | undefined {
  const part = ['choices.0.delta', 'choices.0.message'].find((path) => events.values(path).some(isMapping));
  if (!part) return undefined;
  checkEnding(events, ['choices.0.finish_reason'], [DONE]);
  // Azure OpenAI puts the documents that it retrieved here.
  const cited = events.values(`${part}.context.citations`).filter(Array.isArray);
  return {
    answer: firstText(events, `${part}.content`, `${part}.content.text`, `${part}.refusal`),
    passages: cited.length > 0 ? cited.flat() : undefined,
  };
}

function anthropic(events: Events): Known | undefined {
  const isMessage = events.text('type') === 'message' && events.values('stop_reason').length > 0;
  if (!isMessage && events.values('message_start.message.role').length === 0) return undefined;
  checkEnding(events, ['stop_reason', 'delta.stop_reason'], ['message_stop']);
  return { answer: firstText(events, 'content.text', 'content_block_delta.delta.text') };
}

/** A source is a title and an address. It is evidence only where the app has put its text in the metadata. */
function sourcePassages(source: Mapping): Value[] {
  const metadata = source.get('providerMetadata');
  return [...(isMapping(metadata) ? metadata.values() : [])].filter(isMapping).flatMap((own) => {
    const key = TEXT_OF_SOURCE.find((name) => typeof own.get(name) === 'string');
    if (!key) return [];
    const named = {
      id: source.get('sourceId'),
      title: source.get('title'),
      url: source.get('url'),
      text: own.get(key),
    };
    const fields = Object.entries(named).map(([name, value]): [string, Value] => [name, value ?? null]);
    return new Mapping(0, [...fields, ...[...own].filter(([name]) => name !== key)]);
  });
}

function aiSdk(events: Events): Known | undefined {
  if (!events.has('text-start', 'start-step')) return undefined;
  if (events.has('abort')) throw new BadReply(CUT_SHORT);
  // The SDK sends [DONE] whenever a stream closes, so a step or a text that was left open is the surer sign.
  const total = (name: string) => events.list.filter((event) => event.name === name).length;
  const isOpen = total('start-step') > total('finish-step') || total('text-start') > total('text-end');
  if (isOpen && !events.has('finish')) throw new BadReply(CUT_SHORT);
  checkEnding(events, ['finish.finishReason'], ['finish', DONE]);

  const texts: string[] = [];
  let passages: Value[] | undefined;
  for (const { name, data } of events.list) {
    if (!isMapping(data)) continue;
    if (name === 'text-start') texts.push('\n\n');
    if (name === 'text-delta') texts.push(String(data.get('delta') ?? ''));
    const isOutput = name === 'tool-output-available' && data.get('preliminary') !== 'true';
    const found = isOutput ? toolPassages(data.get('output') ?? null) : sourcePassages(data);
    if (isOutput || (name?.startsWith('source-') && found.length > 0)) passages = (passages ?? []).concat(found);
  }
  return { answer: texts.join('').trim(), passages, omitsEmptyPassages: true };
}

export const knownIn = (events: Events): Known | undefined => openAi(events) ?? anthropic(events) ?? aiSdk(events);
