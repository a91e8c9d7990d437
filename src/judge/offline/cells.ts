// In prose, one word that differs is usually a paraphrase. In a record it is usually the fact, so claims that rest on
// fields are held to stricter rules.
import type { Cell, Row } from './passage-index.js';
import type { Match } from './sources.js';
import { isSpecific, keysOf, type TextTerm, termsOf } from './terms.js';
import { RECORD_FRAMING, STATES } from './vocabulary.js';

export interface Wording {
  checked: string;
  terms: readonly TextTerm[];
}

/** `denied`: a field says the opposite. `unstated`: no field says it of the thing that the claim is about. */
export type Doubt = 'denied' | 'unstated';

const FRAMING_KEYS = keysOf(termsOf([...RECORD_FRAMING].join(' ')));
const PREDICATE =
  /(?:\b(?:is|are|was|were|been|has|have|got)|'s)(?: (?:been|being|now|still|already|on|in|\w+ly))* (\p{L}+)/giu;
const STILL_TO_COME = /\b(?:be|once it is|when it is|until it is) (\p{L}+)/giu;

const wordsAfter = (pattern: RegExp, text: string) => new Set([...text.matchAll(pattern)].map(([, word]) => word));
const cellsOf = (matches: readonly Match[]): Cell[] => matches.flatMap(({ source }) => source.cell ?? []);
const isFlag = ({ kind }: Cell): boolean => kind === 'true' || kind === 'false';

/**
 * A record has no sentences, so an answer has to bring its own words to make one ("should arrive"), and those need no
 * support. A general word that is a field's value ("processing") does.
 */
export function readAgainstCells(terms: readonly TextTerm[], matches: readonly Match[]): readonly TextTerm[] {
  const cells = cellsOf(matches);
  if (cells.length === 0) return terms;
  const values = keysOf(cells.flatMap(({ value }) => value));
  const isData = matches[0]?.source.cell !== undefined;
  return terms.map((term) => {
    if (values.has(term.key)) return isSpecific(term) ? term : { ...term, kind: 'word' };
    return isData && FRAMING_KEYS.has(term.key) ? { ...term, kind: 'general' } : term;
  });
}

/** What is wrong with a claim whose words the fields seem to cover. `about` holds the names and ids that were asked about. */
export function findDoubt(claim: Wording, matches: readonly Match[], about: readonly TextTerm[]): Doubt | undefined {
  const cells = cellsOf(matches);
  const inProse = new Set(matches.flatMap(({ source, keys }) => (source.cell ? [] : keys)));
  const terms = claim.terms.filter(({ key }) => !inProse.has(key));
  const stating = statingCells(terms, cells, claim.checked);
  if (isDenied(terms, cells, stating)) return 'denied';

  const known = new Set(matches.flatMap(({ source, keys }) => (source.cell?.kind === 'empty' ? [] : keys)));
  const unknown = terms.filter((term) => isSpecific(term) && !known.has(term.key) && term.clause.negations === 0);
  const asked = keysOf(about);
  const givesValue = [...stating].some(([cell, keys]) => cell.kind !== 'id' && keys.some((key) => !asked.has(key)));
  const givesStatus = [...stating.keys()].some(({ kind }) => kind === 'status');
  const predicates = wordsAfter(PREDICATE, claim.checked);
  if (inProse.size === 0 && unknown.some(({ written }) => !givesValue || (!givesStatus && predicates.has(written)))) {
    return 'unstated';
  }
  const toCome = wordsAfter(STILL_TO_COME, claim.checked);
  const states = terms.filter(
    ({ written, clause }) => STATES.has(written.toLowerCase()) && clause.negations === 0 && !toCome.has(written),
  );
  if (states.some((state) => !cells.some((cell) => holdsState(cell, state, stating)))) return 'unstated';

  const clauses = [...new Set(terms.map(({ clause }) => clause))].map((own) =>
    terms.filter(({ clause }) => clause === own),
  );
  const readings = [[...terms, ...about], ...(clauses.length > 1 ? clauses : [])];
  return readings.some((each) => mixesRows(statingCells(each, cells, claim.checked))) ? 'unstated' : undefined;
}

type StatingCells = Map<Cell, string[]>;

/** The cells whose values the terms give, each with the keys that do so. A flag's value is its name, or its name negated. */
function statingCells(terms: readonly TextTerm[], cells: readonly Cell[], text: string): StatingCells {
  const byKey = new Map(terms.map((term) => [term.key, term]));
  const stating: StatingCells = new Map();
  for (const cell of cells) {
    const own = [...cell.ids, ...cell.value].filter(({ key, negated }) => isSaid(byKey.get(key), negated));
    const name = isFlag(cell) ? namedBy(cell, byKey) : [];
    const isOff = name.some(
      ({ clause, written }) => clause.negations + clause.nearNegations > 0 || text.includes(`out of ${written}`),
    );
    const keys = [...own, ...(isOff === (cell.kind === 'false') ? name : [])].map(({ key }) => key);
    if (keys.length > 0) stating.set(cell, keys);
  }
  return stating;
}

const isSaid = (term: TextTerm | undefined, negated: boolean): boolean => term?.negated === negated;

/** The claim's terms for a cell's name, if it has all of them. */
function namedBy({ name }: Cell, byKey: ReadonlyMap<string, TextTerm>): TextTerm[] {
  const said = name.flatMap(({ key }) => byKey.get(key) ?? []);
  return said.length === name.length ? said : [];
}

/** Whether the claim has a field's value, or a flag's name, only with the opposite polarity. */
function isDenied(terms: readonly TextTerm[], cells: readonly Cell[], stating: StatingCells): boolean {
  const byKey = new Map(terms.map((term) => [term.key, term]));
  const stated = new Set([...stating.values()].flat());
  return cells.some((cell) =>
    (isFlag(cell) ? namedBy(cell, byKey) : cell.value).some(({ key }) => byKey.has(key) && !stated.has(key)),
  );
}

/** `"method": "Standard shipping"` does not say that anything has shipped, while `"shipped_at": "2024-03-05"` does. */
function holdsState(cell: Cell, state: TextTerm, stating: StatingCells): boolean {
  const isWord = ({ written }: TextTerm) => written.toLowerCase() === state.written.toLowerCase();
  if (isFlag(cell)) return stating.get(cell)?.includes(state.key) ?? false;
  if (cell.kind === 'status') return cell.value.some(({ key }) => key === state.key) && !isSuperseded(cell, stating);
  return cell.kind !== 'empty' && [...cell.name, ...cell.value].some(isWord);
}

/** A status in a list, such as an order's past events, gives way to the record's own, unless the claim says which item it means. */
function isSuperseded(cell: Cell, stating: StatingCells): boolean {
  const row = cell.rows.at(-1);
  if ([...stating.keys()].some((other) => other !== cell && other.rows.at(-1) === row)) return false;
  const own = cell.column.replace(/[^.]*\.(?=[^.]*$)/, '');
  const outer = cell.rows.at(-2)?.get(own);
  return outer !== undefined && outer.rows.length < cell.rows.length && !stating.has(outer);
}

/** Whether the claim gives one row's value to another row, as in "order 17 is cancelled" when order 18 is. */
function mixesRows(stating: StatingCells): boolean {
  const depth = Math.max(0, ...[...stating.keys()].map(({ rows }) => rows.length));
  return Array.from({ length: depth }).some((_, level) => {
    // For each row, the column in which it holds each key.
    const held = new Map<Row | undefined, Map<string, string>>();
    for (const [cell, keys] of stating) {
      const columns = held.get(cell.rows[level]) ?? new Map<string, string>();
      for (const key of keys) columns.set(key, cell.ids.some((id) => id.key === key) ? '' : cell.column);
      held.set(cell.rows[level], columns);
    }
    const outside = held.get(undefined);
    held.delete(undefined);
    const [[row, main] = [], ...others] = [...held].sort((a, b) => b[1].size - a[1].size);
    if (row === undefined || main === undefined) return false;

    const borrowed = new Map<string, boolean>();
    for (const [, other] of others) {
      const added = [...other].filter(([key]) => !main.has(key) && !outside?.has(key));
      // "Orders 17 and 18" names a value of each row in the same column, so it speaks of both.
      const isListed = added.some(([, column]) => [...main].some(([key, own]) => own === column && !other.has(key)));
      for (const [key, column] of added) {
        borrowed.set(key, borrowed.get(key) !== false && !isListed && (column === '' || row.has(column)));
      }
    }
    return [...borrowed.values()].includes(true);
  });
}
