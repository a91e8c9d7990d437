import { type MessagesClient } from '../claude/own-client.js';
import { type JudgeOptions, type ScoreInput } from './faithfulness-input.js';
import { FaithfulnessResult } from './faithfulness-result.js';
export type { JudgeOptions, MessagesClient, ScoreInput };
/** The judge reached no verdict. That is never reported as a score. */
export declare class JudgeError extends Error {
    readonly name = "JudgeError";
}
export declare const OFFLINE_MODEL = "offline";
/** Has Claude check each claim of an answer against the passages. */
export declare class FaithfulnessJudge {
    #private;
    readonly model: string;
    /** Throws an `InputError` for bad options. */
    constructor(options?: JudgeOptions);
    /** Rejects with a `JudgeError` when there is no verdict, and with an `InputError` for bad input or no key. */
    score(input: ScoreInput): Promise<FaithfulnessResult>;
}
