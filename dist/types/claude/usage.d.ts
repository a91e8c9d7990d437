import type { Tokens } from './models.js';
export interface Usage {
    requests: number;
    cached: number;
    input_tokens: number;
    output_tokens: number;
    cache_write_tokens: number;
    cache_read_tokens: number;
    cost_usd: number | null;
    saved_tokens: number;
    saved_usd: number | null;
}
export declare const NO_USAGE: Usage;
/** An unknown cost makes the sum unknown. Rounding keeps the sum from depending on the order of the replies. */
export declare const addCost: (a: number | null, b: number | null) => number | null;
export declare function addUsage(a: Usage, b: Usage): Usage;
export declare const spent: (tokens: Tokens, cost: number | null) => Usage;
export declare const saved: (tokens: Tokens, cost: number | null) => Usage;
