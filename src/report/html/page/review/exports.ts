// A review, as the config and `calibrate` read it.
import type { Acceptance } from '../../../../model/case.js';
import type { CaseView, PassageView } from '../../view.js';
import { passagesOf, siblingsOf, wordingOf } from '../case/stage.js';
import { isFlagged } from '../tones.js';
import type { Note } from './review.js';

const NO_REASON = 'Accepted in review, with no reason given.';

/** JSON's quoting is YAML's too, but for the characters that YAML allows only as escapes. */
const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const asKey = (id: string): string => (/^(?!(true|false|null)$)[a-z][\w-]*$/i.test(id) ? id : quoted(id));

/** A sentence that equals an acceptance is always supported, so it is taken whole once nothing in it is in doubt. */
function acceptancesIn({ answer, reasons }: Note): Acceptance[] {
  return answer.claims.flatMap((claim) => {
    const reason = reasons.get(claim);
    if (reason === undefined) return [];
    const isWhole = siblingsOf(claim, answer).every((each) => !isFlagged(each) || reasons.has(each));
    return {
      claim: isWhole ? answer.text.slice(claim.start, claim.end) : wordingOf(claim, answer),
      reason: reason.trim(),
    };
  });
}

/** A case's entry repeats what the config accepts already, so that it can replace the old one. */
export function acceptLines(notes: readonly Note[]): string {
  const cases = new Map<CaseView, Map<string, Set<string>>>();
  for (const note of notes.filter(({ reasons }) => reasons.size > 0)) {
    const claims = cases.get(note.goldenCase) ?? new Map<string, Set<string>>();
    const known = note.goldenCase.passages.flatMap(({ from, text, reason = '' }) =>
      from === 'acceptance' ? { claim: text, reason } : [],
    );
    for (const { claim, reason } of [...known, ...acceptancesIn(note)]) {
      claims.set(claim, (claims.get(claim) ?? new Set<string>()).add(reason));
    }
    cases.set(note.goldenCase, claims);
  }
  const entries = [...cases].flatMap(([{ id }, claims]) => [
    `  ${asKey(id)}:`,
    ...[...claims].flatMap(([claim, reasons]) => [
      `    - claim: ${quoted(claim)}`,
      `      reason: ${quoted([...reasons].filter(Boolean).join(' ') || NO_REASON)}`,
    ]),
  ]);
  return ['accept:', ...entries, ''].join('\n');
}

const asRecord = (entries: PassageView['metadata']) =>
  entries && Object.fromEntries(entries.map(({ name, value }) => [name, value]));

/** In a golden file, a passage that is only `file://path` stands for that file. An invisible character keeps it text. */
const writtenPassage = ({ id, text, metadata }: PassageView) => ({
  id,
  text: text.replace(/^\s*(?=file:\/\/.*\s*$)/, '$&\u2060'),
  metadata: asRecord(metadata),
});

/** A golden file in JSON Lines, with each labelled answer and the passages that it was judged against. */
export function labelLines(notes: readonly Note[]): string {
  const labelled = notes.filter(({ label }) => label);
  const rows = labelled.map(({ goldenCase, answer, label }) => {
    const { id, query, history, tags, isUnanswerable } = goldenCase;
    const isOneOfSeveral = labelled.some((other) => other.goldenCase === goldenCase && other.answer !== answer);
    return {
      id: isOneOfSeveral ? `${id} (${answer.variant})` : id,
      label,
      query,
      answer: answer.text,
      history: history?.map((turn) => ({ ...turn, passages: turn.passages?.map(writtenPassage) })),
      passages: passagesOf(answer, goldenCase)
        .filter(({ from }) => !from)
        .map(writtenPassage),
      answerable: isUnanswerable && false,
      tags: tags.length > 0 ? tags : undefined,
    };
  });
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}
