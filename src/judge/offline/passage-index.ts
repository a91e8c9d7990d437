// What the offline judge works out about one passage. It depends on the text alone, so cases can share it.
import { oncePerText } from '../by-text.js';
import { unescaped } from '../records.js';
import { type Piece, piecesOf, piecesOfMetadata, withinLength } from '../sentences.js';
import { type TextTerm, termsOf } from './terms.js';

/** A record, or an item of a list in it, with the outermost cell of each of its columns. */
export type Row = Map<string, Cell>;

/** A field with a short value, which is compared as data. A field that holds prose is compared like any sentence. */
export interface Cell {
  /** Its path without list positions, which it shares with its counterparts in other rows. */
  column: string;
  /** The terms of its own key. */
  name: TextTerm[];
  value: TextTerm[];
  /** The terms of the ids in its path: the 17 of `orders.A17.status`. */
  ids: TextTerm[];
  kind: 'status' | 'id' | 'true' | 'false' | 'empty' | 'other';
  /** The record, then the list items that it stands in. */
  rows: Row[];
}

export interface IndexedPiece {
  piece: Piece;
  terms: TextTerm[];
  cell?: Cell | undefined;
}

export interface PassageIndex {
  entries: IndexedPiece[];
  /** For each term's key, the places of the entries that hold it, in order. Likewise for each whole wording. */
  places: Map<string, number[]>;
}

const MOST_CELL_WORDS = 6;
const MOST_PATH_TERMS = 8;
const STATUS_KEY = /\b(?:status|state|stage|phase|outcome)$/;
const ID_KEY = /\b(?:u?u?id|number|no|ref|reference|sku)$/;
const EMPTY = /^(?:null|"\s*"|\[\s*\]|\{\s*\})$/;

/** The key under which a sentence is found whole. No single term has a key that starts with a space. */
export const wordingOf = (terms: readonly TextTerm[]): string => ` ${terms.map(({ key }) => key).join(' ')}`;

export const indexOfText = oncePerText((text) => indexOfPieces(piecesOf(text)));

export const indexOfMetadata = oncePerText((json) => indexOfPieces(piecesOfMetadata({ metadata: JSON.parse(json) })));

function indexOfPieces(pieces: readonly Piece[]): PassageIndex {
  const entryOf = entryReader();
  const entries = pieces.flatMap(withinLength).map(entryOf);
  const places = new Map<string, number[]>();
  const add = (key: string, place: number) => {
    const holders = places.get(key);
    if (holders === undefined) places.set(key, [place]);
    else if (holders.at(-1) !== place) holders.push(place);
  };
  for (const [place, { terms, cell }] of entries.entries()) {
    for (const { key } of terms) add(key, place);
    if (!cell) add(wordingOf(terms), place);
  }
  return { entries, places };
}

/** `shippedAt` and `IN_TRANSIT` as words. */
const spaced = (name: string): string => name.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|_/gu, ' ');
const spacedKey = (key: string): string =>
  spaced(key.replace(/(?<=\p{Ll})ID\b|\./gu, ' $&').replaceAll('.', '')).toLowerCase();

/** Reads the pieces of one passage, whose cells share their rows, and mostly their names and values too. */
function entryReader(): (piece: Piece) => IndexedPiece {
  const read = remembering(termsOf);
  const wordsOfKey = remembering(spacedKey);
  const rowAt = remembering((_item: number): Row => new Map());

  return (piece) => {
    const { field, text } = piece;
    if (field === undefined) return { piece, terms: read(text) };
    const written = piece.end === 0 ? text : unescaped(text);
    const key = wordsOfKey(field.key);
    if (written.split(' ', MOST_CELL_WORDS + 1).length > MOST_CELL_WORDS || /.{12}[。！？]/.test(written)) {
      return { piece, terms: [...read(key), ...read(written)] };
    }
    const steps = field.path.replace(/\[\d+\]/g, '').split('.');
    const column = steps.filter((step) => !/\d/.test(step)).join('.');
    const ids = read(steps.filter((step) => /\d/.test(step)).join(' ')).slice(-MOST_PATH_TERMS);
    const kind = cellKind(key, written);
    const value = kind === 'true' || kind === 'false' || kind === 'empty' ? [] : read(spelledOut(written));
    const cell = { column, name: read(key), value, ids, kind, rows: [-1, ...field.items].map(rowAt) };
    for (const row of cell.rows)
      if (cell.rows.length < (row.get(column)?.rows.length ?? Infinity)) row.set(column, cell);
    return { piece, terms: [...read(wordsOfKey(column)).slice(-MOST_PATH_TERMS), ...ids, ...value], cell };
  };
}

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

function cellKind(key: string, value: string): Cell['kind'] {
  if (value === 'true' || value === 'false') return value;
  if (EMPTY.test(value)) return 'empty';
  return STATUS_KEY.test(key) ? 'status' : ID_KEY.test(key) ? 'id' : 'other';
}

/** A value as an answer would write it: a time apart from its date, and 59.9 as 59.90 too. */
function spelledOut(value: string): string {
  const price = /^\d+\.\d0?$/.test(value) ? `${Number(value)}; ${Number(value).toFixed(2)}` : undefined;
  return price ?? `is ${spaced(value.replace(/(?<=\d)T(\d\d:\d\d)[\d:.+Z-]*$/, ' $1'))}`;
}
