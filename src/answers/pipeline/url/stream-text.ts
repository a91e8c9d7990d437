// Puts together the text at a path, in a reply of no known dialect.
import { isSentence } from '../../../input/outline.js';
import { type Path, readPath } from '../../../input/path.js';
import { isMapping, type Value } from '../../../input/value.js';
import { Misfit } from '../protocol.js';
import { differenceAmong, isReasoning, REASONING } from './event-sources.js';
import { DONE, type Events, type ReplyEvent, TEXT } from './events.js';
import { contains, continues, mostlyHolds } from './restating.js';

interface StreamedText {
  text: string;
  event: ReplyEvent;
}

/** Shorter texts repeat by chance. */
const TELLING_LENGTH = 16;
const TOOL_EVENT = /(tool|function)[._-]?(call|use|start|result|end)|^tool$/i;
/** A piece that tells the client what to do, such as `[stream_start]`. */
const COMMAND = /^\[(\w+[_ ])?(start|begin|done|end|stop|eos)\]$/i;
const DATA_IN_TEXT = /\{\s*"[\w-]+"\s*:/;
const CODE = /```[\s\S]*?```|`[^`\n]*`/g;

const joined = (pieces: readonly StreamedText[]): string => pieces.map(({ text }) => text).join('');

/** Whether each piece is the text so far. Where most clearly are, the others may have been edited a little. */
function areSnapshots(pieces: readonly StreamedText[]): boolean {
  const pairs = pieces.slice(1).map(({ text }, index) => [pieces[index]?.text ?? '', text] as const);
  const edited = pairs.filter(([earlier, later]) => !continues(earlier, later));
  return edited.length * 2 <= pairs.length && edited.every(([earlier, later]) => mostlyHolds(earlier, later));
}

/** The pieces from the last one that restates all before it. */
function fromLastRestatement(pieces: readonly StreamedText[]): StreamedText[] {
  let kept: StreamedText[] = [];
  let soFar = '';
  for (const piece of pieces) {
    const { text } = piece;
    const isLast = piece === pieces.at(-1);
    const mayRestate = isLast || soFar.length >= TELLING_LENGTH;
    const restates =
      mayRestate &&
      (isLast || text.length * 2 >= soFar.length) &&
      (continues(soFar, text) || (kept.length > 1 && mostlyHolds(soFar, text)));
    if (restates) [kept, soFar] = [[], ''];
    kept.push(piece);
    soFar += text;
  }
  return kept;
}

/** Whether some of the text comes twice, which deltas never do. */
function repeatsAPart(pieces: readonly StreamedText[]): boolean {
  const isTelling = (text = '') => text.length >= TELLING_LENGTH && /\p{L}/u.test(text);
  const last = pieces.at(-1)?.text ?? '';
  return (
    pieces.some(({ text }, index) => isTelling(text) && continues(text, pieces[index + 1]?.text ?? '')) ||
    (isTelling(last) && contains(joined(pieces.slice(0, -1)), last))
  );
}

/** Where each event is a whole conversation, its last message is the user's, then a tool's, and at last the answer. */
function lastSpeakersPieces(pieces: readonly StreamedText[], events: Events, path: Path): readonly StreamedText[] {
  const [, message] = /^(.*\[-1\])/.exec(path) ?? [];
  if (message === undefined) return pieces;
  const speakerIn = (value: Value = null) => readPath(value, 'role') ?? readPath(value, 'type');
  const speakers = pieces.map(({ event }) => speakerIn(events.part([event]).values(message)[0]));
  return pieces.slice(speakers.findLastIndex((speaker) => speaker !== speakers.at(-1)) + 1);
}

/** What a model writes before it calls a tool is no part of its answer. */
function sinceLastTool(pieces: readonly StreamedText[], { list }: Events): readonly StreamedText[] {
  const last = pieces.findLast(({ text }) => text.trim() !== '')?.event;
  const before = list.slice(0, last ? list.indexOf(last) : 0);
  const earlier = new Set(before.slice(0, before.findLastIndex(({ kind = '' }) => TOOL_EVENT.test(kind)) + 1));
  return pieces.filter(({ event }) => !earlier.has(event));
}

/** Whole messages, as a chat shows in separate bubbles, have no space at their ends as deltas do. */
const isMessage = (text: string): boolean => text === text.trim() && isSentence(text) && /[.!?。]$/.test(text);

const inOrder = (texts: readonly string[]): string => texts.join(texts.every(isMessage) ? '\n\n' : '');

/** The pieces as one text. Plain text has no place for sources or ids, so some servers write them into it. */
function wholeAnswer(pieces: readonly StreamedText[]): string {
  const text = inOrder(pieces.map((piece) => piece.text));
  const isPlain = pieces.some(({ event }) => event.kind === TEXT && typeof event.data === 'string');
  const command = pieces.find((piece) => COMMAND.test(piece.text.trim()))?.text.trim();
  const stray = command ?? (isPlain && DATA_IN_TEXT.test(text.replace(CODE, '')) ? 'JSON' : undefined);
  if (stray === undefined) return text;
  throw new Misfit(
    `has ${stray} within its text, which is no part of an answer. Name a module as "reply" to take them apart.`,
  );
}

/** The path that reads only the kind of event that has the most text. */
function narrowedPath(pieces: readonly StreamedText[], path: Path): Path | undefined {
  const lengths = new Map<string, number>();
  for (const { event, text } of pieces) {
    if (event.kind) lengths.set(event.kind, (lengths.get(event.kind) ?? 0) + text.length);
  }
  const [[most] = []] = [...lengths].sort(([, a], [, b]) => b - a);
  return lengths.size > 1 ? `${most}.${path}` : undefined;
}

/**
 * The text at the path. Deltas are appended, and a later text that restates the earlier ones takes their place.
 * Undefined when there is none, or something else is there. Throws a `Misfit` if what is left is not one text.
 */
export function textAt(events: Events, path: Path): string | undefined {
  const isAsked = (event: ReplyEvent) =>
    !events.isStream || !isReasoning(event) || (REASONING.test(`${event.kind}`) && path.startsWith(`${event.kind}`));
  const all = events.list
    .filter(isAsked)
    .map((event) => ({ event, texts: events.part([event]).textLists(path).flat() }));
  if (all.every(({ texts }) => texts.length === 0)) return undefined;
  const filled = all
    .map(({ event, texts }) => ({ event, text: inOrder(texts) }))
    .filter(({ text }) => text !== '' && text !== DONE);
  const pieces = lastSpeakersPieces(filled, events, path);
  const kinds = new Set(pieces.map(({ event }) => event.kind));
  const hasObject = (event: ReplyEvent) => events.part([event]).values(path).flat().some(isMapping);
  if (all.some(({ event }) => (kinds.size === 0 || kinds.has(event.kind)) && hasObject(event))) return undefined;
  if (areSnapshots(pieces)) return wholeAnswer(pieces.slice(-1));

  const left = fromLastRestatement(pieces);
  const difference = differenceAmong(left.map(({ event }) => event));
  if (!difference && !repeatsAPart(left)) return wholeAnswer(sinceLastTool(left, events));
  const narrowed = narrowedPath(left, path);
  throw new Misfit(
    `streamed text at ${JSON.stringify(path)} ${difference ? `from ${difference}` : 'that starts again partway'}, ` +
      'so it is not clear which is the answer. ' +
      (narrowed
        ? `Begin the path with the answer's kind of event, as in answer: ${JSON.stringify(narrowed)}.`
        : 'Name a module as "reply" to pick it.'),
  );
}
