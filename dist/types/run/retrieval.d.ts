import { type Case } from '../model/case.js';
import type { CaseResult, RetrievedPassage } from '../model/result.js';
import type { Answered } from './answerer.js';
type Expectation = Pick<Case, 'expected_passages' | 'passages'>;
/**
 * The place of the first expected passage among those retrieved, from 0, or Infinity when there is none. Undefined when
 * that cannot be known: an id is expected whose text the case does not give, and a passage came without an id.
 */
export declare function placeOfExpected({ expected_passages: expected, passages }: Expectation, retrieved: readonly RetrievedPassage[], k: number): number | undefined;
/** How often, over a case's repeats, an expected passage was retrieved. */
export declare function retrievalOf(goldenCase: Expectation, answers: readonly Answered[], k: number): CaseResult['retrieval'];
export {};
