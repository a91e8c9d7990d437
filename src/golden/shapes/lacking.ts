import type { Case, FieldName } from '../../model/case.js';
import { isSlipOf } from '../../text/nearest.js';
import { excerpt, listSome } from '../../text/wording.js';
import { simplified } from './paths.js';
import { namesFor, ROLES, type Role } from './tools.js';

const lastStep = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
const KNOWN = new Set(ROLES.flatMap(namesFor).map(simplified));
const FLAT_NAMES = ROLES.flatMap(namesFor).filter((path) => !path.includes('.'));

/** The known column that an unknown one looks like a misspelling of, and its role. */
export function misspelt(column: string): { name: string; role: Role } | undefined {
  if (KNOWN.has(simplified(column)) || KNOWN.has(simplified(lastStep(column))) || column.length > 100) return undefined;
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
  const found =
    listSome(
      columns.map((column) => excerpt(column, 40)),
      12,
    ) || 'none';
  const typo = columns.find((column) => misspelt(column)?.role === field);
  const guess = typo === undefined ? '' : ` Did you mean "${misspelt(typo)?.name}"?`;
  const fix = typo === undefined ? 'Add one, or name yours' : 'Rename it, or name it';
  return `no ${field} column (found: ${found}).${guess} ${fix} in the config: fields: {${field}: ${typo ?? 'COLUMN'}}.`;
}

/** The message for a case that lacks a field which a variant needs. */
export function lacking(goldenCase: Case, field: 'passages' | 'answer'): string {
  return `${goldenCase.file}:${goldenCase.line}: ${noColumn(goldenCase.columns, field)}`;
}
