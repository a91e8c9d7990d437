import type { Evidence, Judgement } from '../model/claim.js';
import type { Sentence } from './sentences.js';
/** Checks the judge's reply against the sentences that it was given, and turns its numbers into verbatim evidence. */
export declare function readVerdicts(text: string, answer: readonly Sentence[], passages: readonly Evidence[]): {
    value: Judgement;
} | {
    problem: string;
};
