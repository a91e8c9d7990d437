import { type Claim } from '../../model/claim.js';
import type { Reading } from './measure.js';
/**
 * Supports each claim whose sentence equals an acceptance, whatever the judge said, and gives the reason with every
 * claim that rests on one. The acceptances are the last of the reading's passages.
 */
export declare function withAcceptances({ goldenCase: { accept }, answer, passages, claims }: Reading): Claim[];
