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

export const NO_USAGE: Usage = {
  requests: 0,
  cached: 0,
  input_tokens: 0,
  output_tokens: 0,
  cache_write_tokens: 0,
  cache_read_tokens: 0,
  cost_usd: 0,
  saved_tokens: 0,
  saved_usd: 0,
};

/** An unknown cost makes the sum unknown. Rounding keeps the sum from depending on the order of the replies. */
export const addCost = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? null : Math.round((a + b) * 1e10) / 1e10;

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    requests: a.requests + b.requests,
    cached: a.cached + b.cached,
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cost_usd: addCost(a.cost_usd, b.cost_usd),
    saved_tokens: a.saved_tokens + b.saved_tokens,
    saved_usd: addCost(a.saved_usd, b.saved_usd),
  };
}

export const spent = (tokens: Tokens, cost: number | null): Usage => ({
  ...NO_USAGE,
  requests: 1,
  input_tokens: tokens.input,
  output_tokens: tokens.output,
  cache_write_tokens: tokens.cacheWrite,
  cache_read_tokens: tokens.cacheRead,
  cost_usd: cost,
});

export const saved = (tokens: Tokens, cost: number | null): Usage => ({
  ...NO_USAGE,
  cached: 1,
  saved_tokens: tokens.input + tokens.output + tokens.cacheWrite + tokens.cacheRead,
  saved_usd: cost,
});
