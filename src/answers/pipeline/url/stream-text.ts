// Puts together the text at a path, in a reply of no known dialect.
import type { Path } from '../../../input/path.js';
import { isMapping } from '../../../input/value.js';
import { Misfit } from '../protocol.js';
import { differenceAmong, kindsOf } from './event-sources.js';
import type { Events, ReplyEvent } from './events.js';
import { contains, continues, mostlyHolds } from './restating.js';

interface Piece {
  text: string;
  event: ReplyEvent;
}

/** Shorter texts repeat by chance. */
const TELLING_LENGTH = 16;
const REASONING_EVENT = /reason|think|thought/i;

const joined = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

/** Whether each piece is the text so far. Where most clearly are, the others may have been edited a little. */
function areSnapshots(pieces: readonly Piece[]): boolean {
  const pairs = pieces.slice(1).map(({ text }, index) => [pieces[index]?.text ?? '', text] as const);
  const edited = pairs.filter(([earlier, later]) => !continues(earlier, later));
  return edited.length * 2 <= pairs.length && edited.every(([earlier, later]) => mostlyHolds(earlier, later));
}

/** The pieces from the last one that restates all before it. */
function fromLastRestatement(pieces: readonly Piece[]): Piece[] {
  let kept: Piece[] = [];
  let soFar = '';
  for (const piece of pieces) {
    const { text } = piece;
    const mayRestate = soFar.length >= TELLING_LENGTH || piece === pieces.at(-1);
    const restates =
      mayRestate &&
      text.length * 2 >= soFar.length &&
      (continues(soFar, text) || (kept.length > 1 && mostlyHolds(soFar, text)));
    if (restates) [kept, soFar] = [[], ''];
    kept.push(piece);
    soFar += text;
  }
  return kept;
}

/** Whether some of the text comes twice, which deltas never do. */
function repeatsAPart(pieces: readonly Piece[]): boolean {
  const isTelling = (text = '') => text.length >= TELLING_LENGTH && /\p{L}/u.test(text);
  const last = pieces.at(-1)?.text ?? '';
  return (
    pieces.some(({ text }, index) => isTelling(text) && continues(text, pieces[index + 1]?.text ?? '')) ||
    (isTelling(last) && contains(joined(pieces.slice(0, -1)), last))
  );
}

/** The path that reads only the kind of event that has the most text. */
function narrowedPath(pieces: readonly Piece[], path: Path): Path | undefined {
  const kinds = kindsOf(pieces.map(({ event }) => event));
  const of = (kind: string) => pieces.filter(({ event }) => event.kind === kind);
  const [most] = kinds.toSorted((a, b) => joined(of(b)).length - joined(of(a)).length);
  return kinds.length > 1 ? `${most}.${path}` : undefined;
}

/**
 * The text at the path. Deltas are appended, and a later text that restates the earlier ones takes their place.
 * Undefined when there is none, or something else is there. Throws a `Misfit` if what is left is not one text.
 */
export function textAt(events: Events, path: Path): string | undefined {
  const isAsked = (event: ReplyEvent) => !REASONING_EVENT.test(event.kind ?? '') || path.startsWith(`${event.kind}`);
  const all = events.list.filter(isAsked).map((event) => ({ event, texts: events.part([event]).texts(path) }));
  if (all.every(({ texts }) => texts.length === 0)) return undefined;
  const pieces = all.map(({ event, texts }) => ({ event, text: texts.join('') })).filter(({ text }) => text !== '');
  const kinds = new Set(pieces.map(({ event }) => event.kind));
  const hasObject = (event: ReplyEvent) => events.part([event]).values(path).flat().some(isMapping);
  if (all.some(({ event }) => (kinds.size === 0 || kinds.has(event.kind)) && hasObject(event))) return undefined;
  if (areSnapshots(pieces)) return pieces.at(-1)?.text ?? '';

  const left = fromLastRestatement(pieces);
  const difference = differenceAmong(left.map(({ event }) => event));
  if (!difference && !repeatsAPart(left)) return joined(left);
  const narrowed = narrowedPath(left, path);
  throw new Misfit(
    `streamed text at ${JSON.stringify(path)} ${difference ? `from ${difference}` : 'that starts again partway'}, ` +
      'so it is not clear which is the answer. ' +
      (narrowed
        ? `Begin the path with the answer's kind of event, as in answer: ${JSON.stringify(narrowed)}.`
        : 'Name a module as "reply" to pick it.'),
  );
}
