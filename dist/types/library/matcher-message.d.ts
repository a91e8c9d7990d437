import type { FaithfulnessResult } from './faithfulness-result.js';
/** The score, then each claim with its evidence, the flagged ones first. */
export declare function verdictMessage(result: FaithfulnessResult, threshold: number, pass: boolean): string;
export declare function refusalMessage(answer: string, result: FaithfulnessResult, isNot: boolean): string;
