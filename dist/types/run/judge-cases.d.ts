import type { Variant } from '../answers/variant.js';
import type { CaseResult } from '../gate/results.js';
import type { GoldenCase } from '../golden/case.js';
import type { Redact } from '../messages/secrets.js';
import type { Settings } from '../settings/resolve.js';
import type { Answerer } from './answerer.js';
import { type RunContext } from './context.js';
import type { Judge } from './judge-choice.js';
export interface Pass {
    cases: readonly GoldenCase[];
    variants: readonly Variant[];
    answerer: Answerer;
    judge: Judge;
    redact: Redact;
}
export interface PassResult {
    /** A list of results for each variant, in the order of the cases. */
    results: CaseResult[][];
    /** The names of the variants that wanted a request for which there was no key. */
    needKey: Set<string>;
}
/** Answers and judges every case, for every variant and repeat. */
export declare function judgeCases(pass: Pass, settings: Settings, { signal, onProgress }: RunContext): Promise<PassResult>;
