import { hash as digestOf } from 'node:crypto';
import type { Case } from '../model/case.js';
import { grouped } from '../model/grouped.js';
import { placeOf } from '../model/place.js';
import { excerpt } from '../text/wording.js';
import type { CaseDraft } from './shapes/read-case.js';
import { tidy } from './tidy.js';

/** A slug has 32 characters at most, and ends with a whole word. */
const TOO_LONG = /^.{33}/u;
const HASH_LENGTH = 6;

const hash = (text: string): string => digestOf('sha256', text);

const basisOf = (draft: CaseDraft): NonNullable<CaseDraft['basis']> => draft.basis ?? draft;

/** A follow-up such as "And abroad?" is another question in each conversation. */
function questionOf(draft: CaseDraft): string {
  const { query, thread } = basisOf(draft);
  return thread ? `${tidy(query)}\n${thread}` : tidy(query);
}

/** What tells cases with the same query apart, tried in turn. One that does not divide them leaves no mark on the id. */
const DISTINCTIONS: readonly ((draft: CaseDraft) => unknown)[] = [
  (draft) =>
    basisOf(draft)
      .passages?.map(({ id }) => id)
      .filter((id) => !/^P\d+$/.test(id)) ?? [],
  (draft) => basisOf(draft).passages?.map(({ text }) => tidy(text)) ?? [],
  (draft) => [draft.answerable, draft.expected_passages.toSorted(), draft.tags.toSorted()],
  (draft) => draft.file,
];

function slug(query: string): string {
  const unaccented = query
    .slice(0, 200)
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, '');
  const words = unaccented.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['case'];
  const whole = words.join('-');
  return TOO_LONG.exec(whole)?.[0].replace(/-[^-]*$|.$/u, '') ?? whole;
}

function digests(twins: CaseDraft[], digest: string, level: number): [CaseDraft, string][] {
  if (twins.length === 1) return twins.map((draft) => [draft, digest]);
  const distinction = DISTINCTIONS[level];
  if (distinction !== undefined) {
    const groups = grouped(twins, (draft) => hash(JSON.stringify(distinction(draft))));
    return [...groups].flatMap(([key, group]) =>
      digests(group, groups.size > 1 ? hash(digest + key) : digest, level + 1),
    );
  }
  // Twins that differ in nothing else are numbered. Their answers only set the order, so that the file's does not.
  const byAnswers = grouped(twins, (draft) => JSON.stringify([[...draft.answers], draft.label, draft.waive]));
  const ordered = [...byAnswers.keys()].sort().flatMap((key) => byAnswers.get(key) ?? []);
  return ordered.map((draft, index) => [draft, index === 0 ? digest : hash(digest + index)]);
}

function deriveIds(drafts: readonly CaseDraft[], taken: ReadonlyMap<string, CaseDraft>): Map<CaseDraft, string> {
  const full = [...grouped(drafts, questionOf)].flatMap(([question, twins]) =>
    digests(twins, hash(question), 0).map(([draft, digest]) => ({
      draft,
      digest,
      start: slug(question.split('\n', 1)[0] ?? ''),
    })),
  );
  const ids = new Map<CaseDraft, string>();
  for (const [id, alike] of grouped(full, ({ start, digest }) => `${start}-${digest.slice(0, HASH_LENGTH)}`)) {
    const isFree = alike.length === 1 && !taken.has(id);
    for (const { draft, start, digest } of alike) ids.set(draft, isFree ? id : `${start}-${digest.slice(0, 16)}`);
  }
  return ids;
}

/** Gives every case an id, and reports those that were written twice. */
export function withIds(drafts: readonly CaseDraft[]): { cases: Case[]; problems: string[] } {
  const problems: string[] = [];
  const written = new Map<string, CaseDraft>();
  for (const draft of drafts) {
    if (draft.id === undefined) continue;
    const first = written.get(draft.id);
    if (first === undefined) written.set(draft.id, draft);
    else {
      problems.push(
        `${placeOf(draft)}: the id "${excerpt(draft.id, 80)}" is already used at ${placeOf(first)}. ` +
          'Give each case its own id.',
      );
    }
  }
  const derived = deriveIds(
    drafts.filter(({ id }) => id === undefined),
    written,
  );
  const cases = drafts.map((draft) => {
    const { basis: _, ...fields } = draft;
    return Object.assign(fields, { id: draft.id ?? derived.get(draft) ?? '' });
  });
  return { cases, problems };
}
