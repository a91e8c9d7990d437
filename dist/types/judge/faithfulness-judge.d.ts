import { FaithfulnessResult } from './faithfulness-result.js';
/** The part of an Anthropic SDK client that the judge uses, so that any version of the SDK fits. */
export interface MessagesClient {
    messages: {
        create(params: never, options?: never): PromiseLike<unknown>;
    };
}
export interface JudgeOptions {
    /** Defaults to `ANTHROPIC_API_KEY`. */
    apiKey?: string;
    /** Defaults to `ANTHROPIC_BASE_URL`. */
    baseURL?: string;
    /** Your own client, in place of `apiKey` and `baseURL`. */
    client?: MessagesClient;
    model?: string;
    /** Milliseconds for one request. */
    timeout?: number;
}
export interface ScoreInput {
    query: string;
    answer: string;
    passages: string | readonly (string | {
        id?: string | number;
        text: string;
    })[];
    useThinking?: boolean;
}
/** The judge reached no verdict. That is never reported as a score. */
export declare class JudgeError extends Error {
    readonly name = "JudgeError";
}
/** Has Claude check each claim of an answer against the passages. */
export declare class FaithfulnessJudge {
    #private;
    readonly model: string;
    constructor({ apiKey, baseURL, client, model, timeout }?: JudgeOptions);
    /** Rejects with a `JudgeError` when there is no verdict, and with an `InputError` for bad input or no key. */
    score(input: ScoreInput): Promise<FaithfulnessResult>;
}
