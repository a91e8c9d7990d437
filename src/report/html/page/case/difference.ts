// What differs between the base and this run, in an answer and in its passages.
import { diffArrays } from 'diff';
import type { Passage } from '../../../../model/case.js';
import type { Stretch } from '../stretch.js';

/** Scripts that are written without spaces are compared a character at a time. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}\p{M}])+|\S/gu;
/** Beyond this the comparison is slow, and its marks would be no help. */
const MOST_EDITS = 1000;
/** A text is a revision of another when this much of each is kept. */
const KEPT_IN_REVISION = 0.6;
/** It is a cut or an extension when this much of the shorter one is kept, in phrases of about this many words. */
const KEPT_IN_CUT = 0.9;
const PHRASE_LENGTH = 4;

export interface WordEdits {
  removed: Stretch[];
  added: Stretch[];
}

/** The words that were removed and added, or nothing when the text was rewritten and most of it would be marked. */
export function editsBetween(before: string, now: string): WordEdits | undefined {
  const [old = [], fresh = []] = [before, now].map((text) => [...text.matchAll(WORD)]);
  const changes = diffArrays(old, fresh, { comparator: (a, b) => a[0] === b[0], maxEditLength: MOST_EDITS });
  if (!changes) return undefined;
  const edits: WordEdits = { removed: [], added: [] };
  for (const { added, removed, value } of changes) {
    const [first, last] = [value[0], value.at(-1)];
    if (!first || !last) continue;
    if (added || removed)
      edits[added ? 'added' : 'removed'].push({ start: first.index, end: last.index + last[0].length });
  }
  const phrases = changes.filter(({ added, removed }) => !added && !removed);
  const kept = phrases.reduce((sum, { value }) => sum + value.length, 0);
  const isRevision = kept > KEPT_IN_REVISION * Math.max(old.length, fresh.length);
  const isCut = kept > KEPT_IN_CUT * Math.min(old.length, fresh.length) && kept >= PHRASE_LENGTH * phrases.length;
  return isRevision || isCut ? edits : undefined;
}

export interface PassageChanges {
  lost: Passage[];
  gained: Passage[];
  edited: { id: string; before: string; now: string; edits: WordEdits }[];
  isReordered: boolean;
}

const passageContent = ({ text, metadata = {} }: Passage): string =>
  [...Object.entries(metadata).map(([name, value]) => `${name}: ${value}`), text].join('\n');

/** Passages are paired by their words first, since an id such as P1 may be no more than a place in the list. */
export function passageChanges(old: readonly Passage[], fresh: readonly Passage[]): PassageChanges {
  const [oldContents, freshContents] = [new Set(old.map(passageContent)), new Set(fresh.map(passageContent))];
  const gained = fresh.filter((passage) => !oldContents.has(passageContent(passage)));
  const changes: PassageChanges = { lost: [], gained, edited: [], isReordered: false };

  for (const passage of old.filter((each) => !freshContents.has(passageContent(each)))) {
    const successor = gained.find(({ id }) => id === passage.id);
    const edits = successor && editsBetween(passageContent(passage), passageContent(successor));
    if (successor && edits) {
      gained.splice(gained.indexOf(successor), 1);
      changes.edited.push({ id: passage.id, before: passageContent(passage), now: passageContent(successor), edits });
    } else changes.lost.push(passage);
  }
  const kept = [...freshContents].filter((content) => oldContents.has(content));
  changes.isReordered = [...oldContents]
    .filter((each) => freshContents.has(each))
    .some((each, at) => each !== kept[at]);
  return changes;
}
