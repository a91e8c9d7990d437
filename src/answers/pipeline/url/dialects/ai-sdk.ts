import { readPath } from '../../../../input/path.js';
import { isMapping, Mapping, type Value } from '../../../../input/value.js';
import { BadReply } from '../../protocol.js';
import { CUT_SHORT, checkReason } from '../endings.js';
import { DONE, type Events, type ReplyEvent } from '../events.js';
import { BREAK, CALL, type Dialect, finalAnswer, type TextPiece } from './dialect.js';

const TEXT_OF_SOURCE = ['text', 'content', 'snippet'];
const CALL_EVENT = /^tool-input-(available|error)$/;

/** Without what `reset-step` withdrew, and without the data parts that a later one of the same id replaced. */
function standingEvents(events: Events): Events {
  const kept: ReplyEvent[] = [];
  let stepStart = 0;
  for (const event of events.list) {
    if (event.kind === 'reset-step') kept.length = stepStart;
    else kept.push(event);
    if (event.kind === 'start-step') stepStart = kept.length;
  }
  const keyOf = (event: ReplyEvent) => {
    const id = event.kind?.startsWith('data-') ? readPath(event.data, 'id') : undefined;
    return id ? `${event.kind} ${id}` : event;
  };
  return events.part([...new Map(kept.map((event) => [keyOf(event), event])).values()]);
}

function checkEnding(events: Events): void {
  const lastOf = (kind: string) => events.list.findLastIndex((event) => event.kind === kind);
  // The SDK sends [DONE] whenever a stream closes, so a step or a text that was left open is the surer sign.
  const isOpen = lastOf('start-step') > lastOf('finish-step') || lastOf('text-start') > lastOf('text-end');
  const isFinished = lastOf('finish') > Math.max(lastOf('start-step'), lastOf('text-start'));
  if (events.has('abort') || (!isFinished && (isOpen || !events.has(DONE)))) throw new BadReply(CUT_SHORT);
  checkReason(events.texts('finish.finishReason').at(-1), ['stop']);
}

/** The deltas of merged streams can alternate, so each goes to the text that its id names. */
function piecesIn(events: Events): TextPiece[] {
  const blocks: TextPiece[][] = [];
  const byId = new Map<Value | undefined, TextPiece[]>();
  for (const { kind = '', data } of events.list) {
    if (CALL_EVENT.test(kind)) blocks.push([CALL]);
    if (kind !== 'text-start' && kind !== 'text-delta') continue;
    const id = readPath(data, 'id');
    if (kind === 'text-start' || !byId.has(id)) {
      const block: TextPiece[] = [BREAK];
      blocks.push(block);
      byId.set(id, block);
    }
    byId.get(id)?.push(String(readPath(data, 'delta') ?? ''));
  }
  return blocks.flat();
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

/** What the model was given back by a tool, whether it worked or not. */
function toolResultIn({ kind, data }: ReplyEvent): Value[] {
  if (kind === 'tool-output-error') return [readPath(data, 'errorText') ?? null];
  const isResult = kind === 'tool-output-available' && readPath(data, 'preliminary') !== 'true';
  return isResult ? [readPath(data, 'output') ?? null] : [];
}

/** The UI message stream of Vercel's AI SDK, versions 5 to 7. */
export const aiSdk: Dialect = (events) => {
  if (!events.has('text-start', 'start-step')) return undefined;
  const standing = standingEvents(events);
  checkEnding(standing);
  const sources = [...standing.values('source-url'), ...standing.values('source-document')]
    .filter(isMapping)
    .flatMap(sourcePassages);
  const toolResults = standing.list.flatMap(toolResultIn);
  return {
    answer: finalAnswer(piecesIn(standing)),
    answerPath: 'text-delta.delta',
    passages: sources.length > 0 ? sources : undefined,
    toolResults: toolResults.length > 0 ? toolResults : undefined,
    omitsEmptyPassages: true,
    standing,
  };
};
