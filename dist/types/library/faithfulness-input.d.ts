import * as z from 'zod';
import type { MessagesClient } from '../claude/own-client.js';
import type { JudgeInput } from '../model/claim.js';
export interface JudgeOptions {
    /** Defaults to `ANTHROPIC_API_KEY`, or else to the other credentials that the CLI takes from the environment. */
    apiKey?: string;
    /** Defaults to `ANTHROPIC_BASE_URL`, or to the cloud's own variable. */
    baseURL?: string;
    /** A cloud takes its SDK's usual credentials and variables. */
    provider?: 'anthropic' | 'bedrock' | 'vertex' | 'foundry';
    /** Your own client, in place of `apiKey` and `baseURL`. */
    client?: MessagesClient;
    model?: string;
    /** Milliseconds for one request. */
    timeout?: number;
    /** The most requests in flight at once, over all calls of this judge. */
    concurrency?: number;
    /** Keeps verdicts on disk, and reuses those that any judge or run has left there. Off unless `cacheDir` is given. */
    cache?: boolean;
    /** Defaults to `.faithgate/cache`. */
    cacheDir?: string;
    /** Judges by comparing words, which needs no key and catches less. */
    offline?: boolean;
}
export interface ScorePassage {
    id?: string | number;
    text: string;
    /** What the answering model saw beside the text, such as a title. It counts as evidence. */
    metadata?: object;
}
export type ScorePassages = string | readonly (string | ScorePassage)[];
export interface ScoreTurn {
    role: 'user' | 'assistant' | 'system';
    content: string;
    /** What was retrieved for this turn. It is evidence for the answer; `content` is not. */
    passages?: ScorePassages;
}
export interface ScoreInput {
    query: string;
    answer: string;
    passages: ScorePassages;
    /** The earlier turns of the conversation, oldest first. */
    history?: readonly ScoreTurn[];
    useThinking?: boolean;
}
export declare const optionsSchema: z.ZodObject<{
    apiKey: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    baseURL: z.ZodPreprocess<z.ZodOptional<z.ZodURL>, unknown>;
    provider: z.ZodDefault<z.ZodEnum<{
        anthropic: "anthropic";
        bedrock: "bedrock";
        vertex: "vertex";
        foundry: "foundry";
    }>>;
    client: z.ZodOptional<z.ZodUnknown>;
    model: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    timeout: z.ZodOptional<z.ZodNumber>;
    concurrency: z.ZodDefault<z.ZodInt>;
    cache: z.ZodOptional<z.ZodBoolean>;
    cacheDir: z.ZodOptional<z.ZodString>;
    offline: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>;
export type CheckedOptions = z.output<typeof optionsSchema>;
export declare const readOptions: (options: unknown) => CheckedOptions;
export declare function readInput(input: unknown, where?: string): JudgeInput & {
    useThinking: boolean;
};
