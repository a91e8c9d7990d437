export { type EvaluateOptions, type EvaluateSettings, evaluate } from './evaluate.js';
export { FaithfulnessJudge, JudgeError, type JudgeOptions, type MessagesClient, type ScoreInput, } from './judge/faithfulness-judge.js';
export { type FaithfulnessDict, FaithfulnessResult } from './judge/faithfulness-result.js';
export type { Claim, Evidence, Verdict } from './judge/judgement.js';
export { InputError } from './messages/input-error.js';
export type { Log } from './messages/log.js';
export type { Report } from './run/report-schema.js';
/** Runs the command line, given its arguments without `node` and the script. Resolves to the exit code. */
export declare function main(argv: readonly string[]): Promise<number>;
