import { type Piece } from '../sentences.js';
import { type Term } from './terms.js';
/** A record, or an item of a list in it, with the outermost cell of each of its columns. */
export type Row = Map<string, Cell>;
/** A field with a short value, which is compared as data. A field that holds prose is compared like any sentence. */
export interface Cell {
    /** Its path without list positions, which it shares with its counterparts in other rows. */
    column: string;
    /** The terms of its own key. */
    name: Term[];
    value: Term[];
    /** The terms of the ids in its path: the 17 of `orders.A17.status`. */
    ids: Term[];
    kind: 'status' | 'id' | 'true' | 'false' | 'empty' | 'other';
    /** The record, then the list items that it stands in. */
    rows: Row[];
}
export interface Entry {
    piece: Piece;
    terms: Term[];
    cell?: Cell | undefined;
}
export interface PassageIndex {
    entries: Entry[];
    /** For each term's key, the places of the entries that hold it, in order. Likewise for each whole wording. */
    places: Map<string, number[]>;
}
/** The key under which a sentence is found whole. No single term has a key that starts with a space. */
export declare const wordingOf: (terms: readonly Term[]) => string;
export declare const indexOfText: (text: string) => PassageIndex;
export declare function indexOfPieces(pieces: readonly Piece[]): PassageIndex;
