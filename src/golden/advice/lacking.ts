import type { FileLog } from '../../input/file-log.js';
import { lastStep, simplified } from '../../input/path.js';
import { isBlank, Mapping, type Value } from '../../input/value.js';
import type { Case, FieldName } from '../../model/case.js';
import { grouped } from '../../model/grouped.js';
import { INLINE, linesOf, placeOf } from '../../model/place.js';
import { isSlipOf } from '../../text/nearest.js';
import { excerpt, listSome } from '../../text/wording.js';
import type { FileFormat, GoldenFile } from '../files/find.js';
import type { Columns } from '../shapes/columns.js';
import { endsInAnswer, holdsPassages, isReference, numberedAsOne } from '../shapes/names.js';
import { isKnownName, MESSAGE_LISTS, namesFor, ROLES, type Role } from '../shapes/tools.js';

const FLAT_NAMES = ROLES.flatMap(namesFor).filter((path) => !path.includes('.'));

const SOUNDS_LIKE: Partial<Record<FieldName, (column: string) => boolean>> = {
  answer: endsInAnswer,
  passages: holdsPassages,
};

/** The known column that an unknown one looks like a misspelling of, and its role. */
export function misspelt(column: string): { name: string; role: Role } | undefined {
  if (isKnownName(column) || isKnownName(lastStep(column)) || column.length > 100 || /\d$/.test(column))
    return undefined;
  const name = FLAT_NAMES.find((each) => isSlipOf(lastStep(column), each));
  const role = name === undefined ? undefined : ROLES.find((each) => namesFor(each).includes(name));
  return name === undefined || role === undefined ? undefined : { name, role };
}

/** What to say, after the place, about a row with these columns that has no value for a field. */
export function noColumn(columns: readonly string[], field: FieldName): string {
  const names = new Set(namesFor(field).map(simplified));
  const empty = columns.find((column) => names.has(simplified(column)));
  if (empty !== undefined) {
    const none = field === 'passages' ? ', or write [] if nothing was retrieved' : '';
    return `no ${field}: "${empty}" is empty. Fill it in${none}.`;
  }
  const messages = columns.find((column) => MESSAGE_LISTS.includes(column));
  if (field === 'passages' && messages !== undefined && !columns.some(holdsPassages)) {
    return (
      `no passages: "${messages}" holds no tool results or documents. Add "passages" to each assistant message. ` +
      `If the first message holds them, set fields: {passages: ${messages}.0.content}.`
    );
  }
  const found =
    listSome(
      columns.map((column) => excerpt(column, 40)),
      12,
    ) || 'none';
  const typo = columns.find((column) => misspelt(column)?.role === field);
  const likely = columns.filter(
    (column) => !isKnownName(column) && !isReference(column) && SOUNDS_LIKE[field]?.(column),
  );
  const [only, ...others] = new Set(likely.map((column) => (field === 'passages' ? numberedAsOne(column) : column)));
  const guess = typo === undefined ? '' : ` Did you mean "${misspelt(typo)?.name}"?`;
  const fix = typo === undefined ? 'Add one, or name yours' : 'Rename it, or name it';
  return `no ${field} column (found: ${found}).${guess} ${fix} in the config: fields: {${field}: ${typo ?? (others.length === 0 ? only : undefined) ?? 'COLUMN'}}.`;
}

/** The message for a case that lacks a field which a variant needs. */
export function lacking(goldenCase: Case, field: 'passages' | 'answer'): string {
  return `${placeOf(goldenCase)}: ${noColumn(goldenCase.columns, field)}`;
}

export function reportNoCases(file: GoldenFile, format: FileFormat, [first]: readonly Value[], log: FileLog): void {
  const keys = first instanceof Mapping ? [...first.keys()].map((key) => excerpt(key, 40)) : [];
  const holdsRecords =
    first instanceof Mapping &&
    [...first.values()].some((value) => Array.isArray(value) && value.some((item) => item instanceof Mapping));
  const found = keys.length > 0 ? ` (found: ${listSome(keys, 12)})` : '';
  const fix =
    format === 'csv' || format === 'xlsx'
      ? 'Write a header with a "query" column, then a row for each case'
      : 'List them, each with a "query"';
  const message = `no cases in this file${found}. ${fix}`;
  if (file.isNamed) log.problem(`${message}.`, 1);
  else if (holdsRecords) log.problem(`${message}, or leave the file out of "golden".`, 1);
  else log.warn(`${message}, or leave the file out of "golden".`);
}

/** Rows that lack their query in the same way share one problem: a misnamed column is one mistake, not a thousand. */
export function reportNoQuery(rows: readonly Mapping[], columns: Columns, log: FileLog): void {
  const [mapped] = columns.mapped.has('query') ? columns.candidates('query') : [];
  const [column] = columns.candidates('query');
  const isOnlyPassage = (row: Mapping) => columns.pick(row, 'passages') && isBlank(columns.pick(row, 'answer')?.value);
  const join =
    column !== undefined && rows.every(isOnlyPassage)
      ? ` If such a row is one more passage of the case above, set join-rows: ${column}.`
      : '';
  for (const [names, group] of grouped(rows, (row) => columns.namesIn(row))) {
    const [line, ...others] = group.map((row) => row.line);
    const message = mapped === undefined ? noColumn(names, 'query') : `no query: "${mapped}" is empty. Fill it in.`;
    const also = others.length === 0 ? '' : ` Also ${log.file === INLINE ? 'in' : 'on'} ${linesOf(log.file, others)}.`;
    log.problem(message + also + join, line);
  }
}
