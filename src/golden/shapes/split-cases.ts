// Exports from a database often have a row for each passage. Read as cases, each would lack the others' evidence.
import type { FileLog } from '../../input/file-log.js';
import { passageIdAt } from '../../model/case.js';
import { grouped } from '../../model/grouped.js';
import { count } from '../../text/wording.js';
import type { CaseDraft } from './read-case.js';

type Rows = [CaseDraft, ...CaseDraft[]];

const hasAnswer = ({ answers }: CaseDraft): boolean => [...answers.values()].some(Boolean);
const kinds = (rows: Rows, part: (row: CaseDraft) => unknown): number => new Set(rows.map(part).filter(Boolean)).size;

/** What rows must share to be one case. A label or a variable that differs shows that they were meant apart. */
const sharedPart = ({ answers, label, answerable, vars, waive, error }: CaseDraft): string =>
  JSON.stringify([[...answers], label, answerable, vars, waive, error]);

/** Of the rows with one query, those that belong together. Merged cells leave the answer in one row alone. */
function partsAmong(twins: Rows): Rows[] {
  const isMerged = twins.filter(hasAnswer).length === 1 && twins.every(({ error }) => error === undefined);
  const groups = isMerged ? [twins] : [...grouped(twins, sharedPart).values()];
  return groups.filter((rows) => kinds(rows, ({ passages }) => passages?.[0]?.text) > 1);
}

function joined(rows: Rows): CaseDraft {
  const byText = grouped(
    rows.flatMap(({ passages = [] }) => passages),
    ({ text }) => text,
  );
  const passages = [...byText.values()].map(([passage], place) =>
    passage.id === passageIdAt(0) ? { ...passage, id: passageIdAt(place) } : passage,
  );
  const [first] = rows;
  const all = (part: (row: CaseDraft) => string[]) => [...new Set(rows.flatMap(part))];
  const facts = all(({ expected_facts = [] }) => expected_facts);
  return {
    ...Object.assign({}, ...rows.toReversed()),
    answers: (rows.find(hasAnswer) ?? first).answers,
    passages,
    tags: all(({ tags }) => tags),
    expected_passages: all(({ expected_passages }) => expected_passages),
    ...(facts.length > 0 && { expected_facts: facts }),
    basis: { query: first.basis?.query ?? first.query, passages },
  };
}

/**
 * Makes one case of rows with the same query and answer, and one passage each. Rows without an answer, or with ids that
 * someone chose, may well be cases of their own, so they only get a warning that names `column` for `join-rows`.
 */
export function joinSplitCases(drafts: readonly CaseDraft[], column: string, log: FileLog): CaseDraft[] {
  const single = drafts.filter(({ passages, history }) => passages?.length === 1 && history === undefined);
  const split = [...grouped(single, ({ query }) => query).values()]
    .filter((twins) => twins.length > 1)
    .flatMap(partsAmong);
  const isOneCase = (rows: Rows) =>
    rows.some(hasAnswer) && (kinds(rows, ({ id }) => id) <= 1 || rows.every(({ id = '' }) => /^\d+$/.test(id)));
  const [sure, doubtful] = [split.filter(isOneCase), split.filter((rows) => !isOneCase(rows))];
  if (doubtful[0]) {
    log.warn(
      `${count(doubtful.flat().length, 'row')} share a query and have one passage each, and each is read as a case of its own. ` +
        `If such rows are one case, set join-rows: ${column}. If not, set join-rows: none.`,
      doubtful[0][0].line,
    );
  }
  if (sure.length === 0) return [...drafts];
  log.notes.push(`${sure.flat().length} rows with one passage each are read as ${count(sure.length, 'case')}.`);
  const wholes = new Map(sure.flatMap((rows) => rows.map((row, at) => [row, at === 0 ? [joined(rows)] : []] as const)));
  return drafts.flatMap((draft) => wholes.get(draft) ?? draft);
}
