import * as z from 'zod';
import { type MessagesClient } from '../claude/own-client.js';
import type { settingsSchema } from '../settings/schema.js';
import type { PipelineFunction } from '../settings/sources.js';
import type { Log } from '../text/log.js';
/** The answer alone is judged against the case's passages. Passages may have any shape that a pipeline's may. */
export type AnswerReply = string | {
    answer: string;
    passages?: string | readonly (string | object)[] | null;
    tool_results?: unknown;
} | {
    error: unknown;
};
export type AnswerFunction = PipelineFunction<AnswerReply>;
export type RetrieveFunction = PipelineFunction<readonly (string | object)[] | {
    passages: readonly (string | object)[];
}>;
/** These may stand in either argument. */
interface OwnParts {
    /** Cases in place of the config's golden set, each as a row of a golden file. */
    cases?: readonly object[];
    /** Your own Anthropic SDK client, in place of any credential. */
    client?: MessagesClient;
}
type Written = Omit<z.input<typeof settingsSchema>, 'comment' | 'comment-key' | 'annotations' | 'github-token'>;
type WrittenOrListed = {
    [Name in keyof Written]: NonNullable<Written[Name]> extends unknown[] ? Written[Name] | string : Written[Name];
};
type FunctionVariant = AnswerFunction | {
    name: string;
    function: AnswerFunction;
    timeout?: number;
};
/** The settings, by the names that the config file uses. A list may also be one string. */
export interface EvaluateSettings extends Omit<WrittenOrListed, 'variants' | 'retriever'>, OwnParts {
    /** A function goes by its own name, or by its key in an object of functions. */
    variants?: string | AnswerFunction | readonly (NonNullable<Written['variants']>[number] | FunctionVariant)[] | Readonly<Record<string, AnswerFunction>> | undefined;
    retriever?: Written['retriever'] | RetrieveFunction;
}
export interface EvaluateOptions extends OwnParts {
    /** The folder that paths and the config file are found from. */
    cwd?: string;
    /** Cancels the run, which then resolves to an `incomplete` report. */
    signal?: AbortSignal;
    /** Receives the run's messages; nothing is printed without it. */
    log?: Partial<Log>;
}
/** Not a list, a Map or a promise, whose entries would be taken for no settings at all. */
export declare const isRecord: (value: unknown) => boolean;
interface Arguments {
    values: Readonly<Record<string, unknown>>;
    cwd: string;
    signal: AbortSignal;
    log: Log;
}
/** The settings as they were written, and the options with their defaults. */
export declare function readArguments(settings: EvaluateSettings, options: EvaluateOptions): Arguments;
export declare function readOwnParts(settings: EvaluateSettings, options: EvaluateOptions): OwnParts;
export {};
