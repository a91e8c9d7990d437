// What differs between the base and this run, in an answer and in its passages.
import { diffArrays } from 'diff';
import type { PassageView, Stretch } from '../../view.js';

/** Scripts that are written without spaces are compared a character at a time. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}\p{M}])+|\S/gu;
/** Beyond this the comparison is slow, and its marks would be no help. */
const MOST_EDITS = 1000;
/** Texts are related when this much of the shorter one is in the other. */
const LEAST_SHARED = 0.5;

export interface Edits {
  removed: Stretch[];
  added: Stretch[];
}

/** The words that were removed and added, or nothing when one text is no revision of the other. */
export function editsBetween(before: string, now: string): Edits | undefined {
  const [old = [], fresh = []] = [before, now].map((text) => [...text.matchAll(WORD)]);
  const changes = diffArrays(old, fresh, { comparator: (a, b) => a[0] === b[0], maxEditLength: MOST_EDITS });
  if (!changes) return undefined;
  const edits: Edits = { removed: [], added: [] };
  let shared = 0;
  for (const { added, removed, value } of changes) {
    const [first, last] = [value[0], value.at(-1)];
    if (!first || !last) continue;
    if (added || removed)
      edits[added ? 'added' : 'removed'].push({ start: first.index, end: last.index + last[0].length });
    else shared += value.length;
  }
  return shared > LEAST_SHARED * Math.min(old.length, fresh.length) ? edits : undefined;
}

export interface PassageChanges {
  lost: PassageView[];
  gained: PassageView[];
  edited: { id: string; before: string; now: string; edits: Edits }[];
  isReordered: boolean;
}

const contentOf = ({ text, metadata = [] }: PassageView): string =>
  [...metadata.map(({ name, value }) => `${name}: ${value}`), text].join('\n');

/** Passages are paired by their words first, since an id such as P1 may be no more than a place in the list. */
export function passageChanges(before: readonly PassageView[], now: readonly PassageView[]): PassageChanges {
  const [old = [], fresh = []] = [before, now].map((passages) => passages.filter(({ from }) => !from));
  const [oldContents, freshContents] = [new Set(old.map(contentOf)), new Set(fresh.map(contentOf))];
  const gained = fresh.filter((passage) => !oldContents.has(contentOf(passage)));
  const changes: PassageChanges = { lost: [], gained, edited: [], isReordered: false };

  for (const passage of old.filter((each) => !freshContents.has(contentOf(each)))) {
    const successor = gained.find(({ id }) => id === passage.id);
    const edits = successor && editsBetween(contentOf(passage), contentOf(successor));
    if (successor && edits) {
      gained.splice(gained.indexOf(successor), 1);
      changes.edited.push({ id: passage.id, before: contentOf(passage), now: contentOf(successor), edits });
    } else changes.lost.push(passage);
  }
  const kept = [...freshContents].filter((content) => oldContents.has(content));
  changes.isReordered = [...oldContents]
    .filter((each) => freshContents.has(each))
    .some((each, at) => each !== kept[at]);
  return changes;
}
