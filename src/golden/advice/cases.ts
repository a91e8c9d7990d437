// Signs in the cases themselves that a file was not read as its author meant.

import type { FileLog } from '../../input/file-log.js';
import { isMapping, type Mapping, type Value } from '../../input/value.js';
import { RECORDED } from '../../model/case.js';
import { grouped } from '../../model/grouped.js';
import { count, excerpt, listSome } from '../../text/wording.js';
import type { Columns } from '../shapes/columns.js';
import { TurnRow } from '../shapes/conversations.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { MESSAGE_LISTS, type Role } from '../shapes/tools.js';
import { mapping } from './unread.js';

const FAILURE =
  /^\W{0,3}((\w+[. ]){0,2}\w*(error|exception)( code)?\s*[:\]]|error\W*$|traceback \(most|(http )?[45]\d\d (bad|internal|service|gateway|too many|unauthorized|forbidden)|(internal server error|service unavailable|(request )?timed out|timeout)\W*$)/i;

const MOST_CUTS = 5;
const JUDGED: readonly Role[] = [
  ...(['query', 'answer', 'answers', 'passages', 'reference_passages', 'tool_results'] as const),
  ...(['history', 'vars', 'expected_facts', 'reference'] as const),
];

function textsIn(value: Value | undefined): string[] {
  if (isMapping(value)) return [...value].flatMap(([key, inner]) => (key === 'id' ? [] : textsIn(inner)));
  return Array.isArray(value) ? value.flatMap(textsIn) : value ? [value] : [];
}

/** `answer: It is #1 in Europe` ends before the `#`, and what is cut off is never judged. */
export function warnOfCuts(rows: readonly Mapping[], columns: Columns, log: FileLog): void {
  if (log.cuts.length === 0) return;
  const paths = [...JUDGED.flatMap((role) => columns.candidates(role)), ...MESSAGE_LISTS];
  const judgedIn = (row: Mapping) => [
    ...paths.map((path) => columns.read(row, path)),
    ...columns.under(row, 'answers').map(([, text]) => text),
  ];
  const written = new Set(rows.flatMap((row) => (row instanceof TurnRow && row.whole) || row));
  const judged = new Set([...written].flatMap(judgedIn).flatMap(textsIn));
  const cuts = log.cuts.filter(({ kept }) => judged.has(kept));
  for (const { kept, comment, line } of cuts.slice(0, MOST_CUTS)) {
    log.warn(
      `YAML takes "${excerpt(comment, 40)}" for a comment, so the text ends at "${excerpt(kept.slice(-30), 30)}". ` +
        'Put the text in quotes, with any comment after them.',
      line,
    );
  }
  const lines = cuts.slice(MOST_CUTS).map(({ line }) => String(line));
  if (lines.length > 0) log.warn(`a comment also cuts the text on line ${listSome(lines, 20)}.`);
}

/** A failure that was saved as the answer would count as a claim, or worse, as a right refusal. */
export function warnOfFailures(drafts: readonly CaseDraft[], columns: Columns, log: FileLog): void {
  const failureIn = ({ answers }: CaseDraft) => [...answers.values()].find((text) => FAILURE.test(text.slice(0, 100)));
  const [first, ...others] = drafts.filter((draft) => draft.error === undefined && failureIn(draft));
  const text = first && failureIn(first);
  if (!first || !text) return;
  const [column] = first.answers.get(RECORDED) === text ? columns.candidates('answer') : [];
  const setting = column ? `, or set ${mapping('error', `${column} == ${/^\W*\w+/.exec(text)?.[0].trim()}*`)}` : '';
  log.warn(
    `the answer "${excerpt(text, 60)}"${others.length > 0 ? `, like ${others.length} more,` : ''} looks like an error, ` +
      `but is judged as an answer. If it is one, give the case an "error"${setting}.`,
    first.line,
  );
}

/** Exports from a database often have a row for each passage. Read as cases, each would lack the others' evidence. */
export function warnOfSplitCases(drafts: readonly CaseDraft[], columns: Columns, log: FileLog): void {
  const kinds = (twins: CaseDraft[], of: (draft: CaseDraft) => unknown) => new Set(twins.map(of).filter(Boolean)).size;
  const split = [...grouped(drafts, ({ query }) => query).values()].filter(
    (twins) =>
      twins.length > 1 &&
      twins.every(({ passages, history }) => passages?.length === 1 && history === undefined) &&
      kinds(twins, ({ passages }) => passages?.[0]?.text) > 1 &&
      kinds(twins, ({ answers }) => [...answers.values()].join('')) <= 1 &&
      kinds(twins, ({ label, answerable, vars }) => JSON.stringify([label, answerable, vars])) === 1,
  );
  const [first] = split[0] ?? [];
  if (first === undefined) return;
  const isKey = (name: string) => /^(q|query|question)[ _-]?id$/i.test(name);
  const column = first.columns.find(isKey) ?? columns.candidates('query')[0];
  log.warn(
    `${count(split.flat().length, 'row')} share a query and have one passage each, and each is read as a case of its own. ` +
      `If such rows are one case, set join-rows: ${column}.`,
    first.line,
  );
}
