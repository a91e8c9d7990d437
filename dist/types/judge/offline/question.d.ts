import type { JudgeInput } from '../../model/claim.js';
import { type Term } from './terms.js';
/** The query, read with the turns before it. Those tell what it is about, and never support anything. */
export interface Question {
    text: string;
    terms: Term[];
    /** The names and numbers that say which thing is meant. */
    about: Term[];
    /** Those of them that the query leaves to an earlier turn, as in "And how long is that one?". */
    implied: Term[];
    /** The words that a passage sentence would share with the query if it held the answer. */
    topic: Term[];
}
export declare function questionOf({ query, history }: Pick<JudgeInput, 'query' | 'history'>): Question;
