import { type Price } from '../settings/topics/claude.js';
export interface Tokens {
    input: number;
    output: number;
    cacheWrite: number;
    cacheRead: number;
}
/** The model behind a dated name, or behind a cloud's id such as `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
export declare const plainName: (model: string) => string;
/** Whether it is a name as Anthropic's own API takes it, and not a cloud's id. */
export declare const isPlainName: (model: string) => boolean;
export declare const snapshotOf: (model: string) => string | undefined;
/** The 4.5 models know only a thinking budget; every later one takes `adaptive`, and most refuse a budget. */
export declare const takesThinkingBudget: (model: string) => boolean;
/** From version 5 on, models think unasked. An unknown model is taken to be a new one. */
export declare const thinksUnasked: (model: string) => boolean;
export declare const isUpTo46: (model: string) => boolean;
/** Of English prose. From 4.7 on, models split the same text into more tokens. */
export declare const bytesPerToken: (model: string) => number;
/** The shortest prefix, in tokens, that the API will cache. */
export declare function shortestCachedPrefix(model: string): number;
/** What to do about a model that cannot be used: it names the setting, and the newest model of the same family. */
export declare function replacementFor(model: string, setting: string): string;
export declare class PriceList {
    #private;
    constructor(overrides?: Readonly<Record<string, Price>>, batch?: boolean, isRegional?: (_model: string) => boolean);
    knows(model: string): boolean;
    /** In USD; null when the model has no known price. */
    cost(model: string, { input, output, cacheWrite, cacheRead }: Tokens): number | null;
}
