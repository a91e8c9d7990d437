import { type Exchange } from './messages.js';
/**
 * An input as a list of messages that ends with the question. An object's only value is taken for the question,
 * whatever its key, unless the object holds the options of a call.
 */
export declare function messagesIn(input: unknown, isOptions?: boolean): unknown[] | undefined;
/** An output as the messages that were added to the conversation, or as the whole conversation. */
export declare function repliesIn(output: unknown): unknown[] | undefined;
/** What was said after the last tool call. Undefined when that is nothing, or is data without an answer in it. */
export declare function answerIn(output: unknown): string | undefined;
export declare const callsTool: (output: unknown) => boolean;
/** The text of the messages with one of these roles. */
export declare function textsIn(messages: readonly unknown[], roles: readonly string[]): string[];
/** The last exchange of the conversation that a span was given and added to. */
export declare function exchangeIn({ input, output }: {
    input: unknown;
    output: unknown;
}): Exchange | undefined;
