import type { Price } from '../settings/values.js';
export interface Tokens {
    input: number;
    output: number;
    cacheWrite: number;
    cacheRead: number;
}
/** The 4.5 models know only a thinking budget; every later one takes `adaptive`, and most refuse a budget. */
export declare const takesThinkingBudget: (model: string) => boolean;
/** From version 5 on, models think unasked. An unknown model is taken to be a new one. */
export declare const thinksUnasked: (model: string) => boolean;
/** The shortest prefix, in tokens, that the API will cache. */
export declare function shortestCachedPrefix(model: string): number;
export declare class PriceList {
    #private;
    constructor(overrides?: Readonly<Record<string, Price>>, batch?: boolean);
    knows(model: string): boolean;
    /** In USD; null when the model has no known price. */
    cost(model: string, { input, output, cacheWrite, cacheRead }: Tokens): number | null;
}
