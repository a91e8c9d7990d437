// What to say about a file, or a case, that lacks its query, its answer or its passages.
import type { FileLog } from '../../input/file-log.js';
import { askForMapping, type CasePart, type FoundPaths, findPaths, settingLine } from '../../input/outline.js';
import { lastStep, simplified } from '../../input/path.js';
import { isBlank, Mapping, type Value } from '../../input/value.js';
import type { Case } from '../../model/case.js';
import { grouped } from '../../model/grouped.js';
import { INLINE, linesOf, placeOf } from '../../model/place.js';
import { isSlipOf } from '../../text/nearest.js';
import { excerpt, listSome } from '../../text/wording.js';
import type { FileFormat, GoldenFile } from '../files/find.js';
import type { Columns } from '../shapes/columns.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { recordsIn } from '../shapes/records.js';
import { type FieldMap, isKnownName, MESSAGE_LISTS, namesFor, ROLES, type Role } from '../shapes/tools.js';

const FLAT_NAMES = ROLES.flatMap(namesFor).filter((path) => !path.includes('.'));
const CONNECT =
  'To test your assistant, connect it in the config, and it supplies them: variants: [{name: app, url: "http://localhost:8000/chat"}].';

/** The known column that an unknown one looks like a misspelling of, and its role. */
export function misspelt(column: string): { name: string; role: Role } | undefined {
  if (isKnownName(column) || isKnownName(lastStep(column)) || column.length > 100 || /\d$/.test(column))
    return undefined;
  const name = FLAT_NAMES.find((each) => isSlipOf(lastStep(column), each));
  const role = name === undefined ? undefined : ROLES.find((each) => namesFor(each).includes(name));
  return name === undefined || role === undefined ? undefined : { name, role };
}

/** `columns` are those of the file, as far as it could be read. */
export function askForColumns(
  found: FoundPaths,
  mapped: FieldMap,
  lacking: readonly CasePart[],
  columns?: Columns,
): string {
  // A column with the right name may hold an object, with the text somewhere within it.
  const holdsObject = (part: CasePart) => {
    const inside = `${simplified(columns?.candidates(part)[0] ?? '')}.`;
    return [...found.keys()].some((path) => simplified(path).startsWith(inside));
  };
  const missing = [...lacking, ...(['query', 'answer'] as const).filter((part) => !mapped[part] && holdsObject(part))];
  const read = [...(columns?.used ?? [])].flatMap(([role, paths]) =>
    missing.some((part) => part === role) ? [] : [...paths.keys()],
  );
  const answer = found.get(columns?.candidates('answer')[0] ?? '')?.join('\n');
  return askForMapping({ setting: 'fields', found, mapped, missing, read, answer });
}

/** Why a row with these columns has no value for a field, in a sentence or two. */
function whyNone(columns: readonly string[], field: CasePart): string {
  const names = new Set(namesFor(field).map(simplified));
  const empty = columns.find((column) => names.has(simplified(column)));
  if (empty !== undefined) {
    const none = field === 'passages' ? ', or write [] if nothing was retrieved' : '';
    return `no ${field}: "${empty}" is empty. Fill it in${none}.`;
  }
  const messages = columns.find((column) => MESSAGE_LISTS.includes(column));
  if (field === 'passages' && messages !== undefined) {
    return (
      `no passages: "${messages}" holds no tool results or documents. Add "passages" to each assistant message. ` +
      `If the first message holds them, set fields: {passages: ${messages}.0.content}.`
    );
  }
  const typo = columns.find((column) => misspelt(column)?.role === field);
  const found = listSome(
    columns.map((column) => excerpt(column, 40)),
    12,
  );
  const guess = typo === undefined ? '' : ` Did you mean "${misspelt(typo)?.name}"?`;
  return `no ${field} column (found: ${found || 'none'}).${guess}`;
}

interface FileOutline {
  found: FoundPaths;
  fields: FieldMap;
  columns: Columns;
  mayHoldAnswers: boolean;
  mayHoldPassages: boolean;
}

/** Gives each case the message for any field that it lacks, which matters only if a variant turns out to need it. */
export function explainAbsences(drafts: readonly CaseDraft[], outline: FileOutline): void {
  const { found, fields, columns, mayHoldAnswers, mayHoldPassages } = outline;
  const hasAnswers = drafts.some(({ answers }) => answers.size > 0);
  const hasPassages = drafts.some(({ passages }) => passages);
  const alsoPassages: CasePart[] = hasPassages ? [] : ['passages'];
  const alsoAnswer: CasePart[] = mayHoldAnswers ? ['answer'] : [];
  const ask = (missing: CasePart[]) => `\n${askForColumns(found, fields, missing, columns)}`;
  const hasAnswerColumn = hasAnswers || (columns.candidates('answer').length > 0 && !mayHoldAnswers);
  const answerFix = hasAnswerColumn ? '' : ask(['answer', ...alsoPassages]);
  const passagesFix = hasPassages ? '' : ` ${CONNECT}${mayHoldPassages ? ask([...alsoAnswer, 'passages']) : ''}`;
  const incomplete = drafts.filter(({ answers, passages }) => answers.size === 0 || !passages);
  for (const [names, alike] of grouped(incomplete, (draft) => draft.columns)) {
    const answer = whyNone(names, 'answer') + answerFix;
    const passages = whyNone(names, 'passages');
    const typo = names.find((name) => misspelt(name)?.role === 'passages');
    const fix =
      typo === undefined
        ? names.some((name) => MESSAGE_LISTS.includes(name))
          ? ` ${CONNECT}`
          : passagesFix
        : ` Rename it, or set ${settingLine('fields', { passages: typo })}.`;
    for (const draft of alike) {
      draft.whyAbsent = { answer, passages: (draft.whyAbsent?.passages ?? passages) + fix };
    }
  }
}

/** The message for a case that lacks a field which a variant needs. */
export function lacking(goldenCase: Case, field: 'passages' | 'answer'): string {
  return `${placeOf(goldenCase)}: ${goldenCase.whyAbsent?.[field] ?? `no ${field}.`}`;
}

/** Asks for every part that no column was found for, so that one message is enough. A list of questions has only one. */
function askForAll(rows: readonly Mapping[], fields: FieldMap, columns?: Columns): string {
  const found = findPaths(rows);
  const missing = (['query', 'answer', 'passages'] as const).filter((part) => !columns?.candidates(part).length);
  return askForColumns(found, fields, missing.slice(0, Math.max(found.size, 1)), columns);
}

/** For a file in which no row gave a case, although each has a query column, as when that holds an object. */
export function reportUnreadQueries(rows: readonly Mapping[], columns: Columns, fields: FieldMap, log: FileLog): void {
  const others = (['answer', 'passages'] as const).filter((part) => columns.candidates(part).length === 0);
  log.problem(
    `no question could be read.\n${askForColumns(findPaths(rows), fields, ['query', ...others], columns)}`,
    rows.at(-1)?.line,
  );
}

export function reportNoCases(
  file: GoldenFile,
  format: FileFormat,
  documents: readonly Value[],
  fields: FieldMap,
  log: FileLog,
): void {
  const [first] = documents;
  const keys = first instanceof Mapping ? [...first.keys()].map((key) => excerpt(key, 40)) : [];
  const found = keys.length > 0 ? ` (found: ${listSome(keys, 12)})` : '';
  const leave = file.isNamed ? '' : ', or leave the file out of "golden"';
  const fix =
    format === 'csv' || format === 'xlsx'
      ? 'Write a header with a "query" column, then a row for each case'
      : 'List them, each with a "query", or read them with a JavaScript module in "fields"';
  const message = `no cases in this file${found}. ${fix}${leave}.`;
  const records = recordsIn(documents, []).filter((record) => record !== first);
  if (records.length > 0) {
    log.problem(`${message}\n${askForAll(records, fields)}`, 1);
  } else if (file.isNamed) log.problem(message, 1);
  else log.warn(message);
}

/** Rows that lack their query in the same way share one problem: a misnamed column is one mistake, not a thousand. */
export function reportNoQuery(rows: readonly Mapping[], columns: Columns, fields: FieldMap, log: FileLog): void {
  const [column] = columns.candidates('query');
  const isOnlyPassage = (row: Mapping) => columns.pick(row, 'passages') && isBlank(columns.pick(row, 'answer')?.value);
  const join =
    column !== undefined && rows.every(isOnlyPassage)
      ? ` If such a row is one more passage of the case above, set join-rows: ${column}.`
      : '';
  const groups = column === undefined && rows[0] ? [rows] : grouped(rows, (row) => columns.namesIn(row)).values();
  for (const [first, ...others] of groups) {
    if (first === undefined) continue;
    const isMapped = column !== undefined && columns.mapped.has('query');
    const why = isMapped ? `no query: "${column}" is empty. Fill it in.` : whyNone(columns.namesIn(first), 'query');
    const lines = others.map(({ line }) => line);
    const also = lines.length === 0 ? '' : ` Also ${log.file === INLINE ? 'in' : 'on'} ${linesOf(log.file, lines)}.`;
    log.problem(why + also + (column === undefined ? `\n${askForAll(rows, fields, columns)}` : join), first.line);
  }
}
