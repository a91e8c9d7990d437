import type { MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources/messages';
export interface Message {
    role: 'user' | 'assistant';
    content: string;
}
/** Everything that determines a reply. Its JSON is part of the cache key, so the order of its fields matters. */
export interface Request {
    model: string;
    maxTokens: number;
    system?: string;
    /** The earlier turns of a conversation, oldest first. Leave it out when there are none. */
    history?: readonly Message[];
    /** The blocks of the last user message, with what other requests may share first. */
    user: readonly string[];
    schema?: Record<string, unknown>;
    thinking: boolean;
}
/** Where to put prompt-cache breakpoints: after the system prompt, and after the first user block. */
export interface Breakpoints {
    system: boolean;
    firstBlock: boolean;
}
/** `max_tokens` for a reply of up to `visible` tokens. Thinking counts toward the limit. */
export declare function roomFor(visible: number, model: string, thinking: boolean): number;
export declare function withMoreRoom(request: Request): Request | undefined;
export declare function inputBytes({ system, history, user, schema }: Request): number;
/** The one shape that every current model accepts: no sampling settings, tools, effort or prefill. */
export declare function toParams(request: Request, breakpoints?: Breakpoints): MessageCreateParamsNonStreaming;
