import type { Match } from './sources.js';
import { type Term } from './terms.js';
export interface Wording {
    checked: string;
    terms: readonly Term[];
}
/** `denied`: a field says the opposite. `unstated`: no field says it of the thing that the claim is about. */
export type Doubt = 'denied' | 'unstated';
/**
 * A record has no sentences, so an answer has to bring its own words to make one ("should arrive"), and those need no
 * support. A general word that is a field's value ("processing") does.
 */
export declare function readAgainstCells(terms: readonly Term[], matches: readonly Match[]): readonly Term[];
/** What is wrong with a claim whose words the fields seem to cover. `about` holds the names and ids that were asked about. */
export declare function doubtOf(claim: Wording, matches: readonly Match[], about: readonly Term[]): Doubt | undefined;
