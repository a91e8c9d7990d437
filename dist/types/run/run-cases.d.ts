import type { Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { CaseResult } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import type { Redact } from '../text/secrets.js';
import type { Answerer, Question } from './answerer.js';
import { type Known } from './assess.js';
import type { Judge } from './judge.js';
export interface Pass extends Pick<Settings, 'repeats' | 'k' | 'batch' | 'concurrency'> {
    variants: readonly Variant[];
    answerer: Answerer;
    judge: Judge;
    known?(question: Question): Known | undefined;
    redact: Redact;
    signal: AbortSignal;
}
export interface CaseOutcome {
    /** The case's place in the stream. Outcomes come as they finish, so that one slow case holds up no other. */
    index: number;
    /** One result for each variant. */
    results: CaseResult[];
    /** The names of the variants that wanted a request for which there was no key. */
    needKey: string[];
}
/** Answers and judges a stream of cases, for every variant and repeat. It takes the next case only when it has room. */
export declare function runCases(cases: AsyncIterable<Case> | Iterable<Case>, pass: Pass): AsyncGenerator<CaseOutcome>;
