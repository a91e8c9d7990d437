import type { Price } from '../settings/topics/claude.js';

export interface Tokens {
  input: number;
  output: number;
  cacheWrite: number;
  cacheRead: number;
}

/** USD per million tokens, as published in December 2026: input, output, prompt-cache read. */
const LIST_PRICES: Readonly<Record<string, readonly [number, number, number]>> = {
  'claude-sonnet-4-6': [3, 15, 0.3],
  'claude-sonnet-5': [2, 10, 0.2],
  'claude-sonnet-5-5': [2, 10, 0.1],
  'claude-sonnet-5-6': [2, 10, 0.1],
  'claude-haiku-4-5': [1, 5, 0.1],
  'claude-haiku-5-5': [0.1, 0.5, 0.01],
  'claude-opus-4-5': [5, 25, 0.5],
  'claude-opus-4-6': [5, 25, 0.5],
  'claude-opus-4-7': [5, 25, 0.5],
  'claude-opus-4-8': [5, 25, 0.5],
  'claude-opus-5': [5, 25, 0.5],
  'claude-opus-5-5': [4, 20, 0.2],
  'claude-opus-5-6': [4, 20, 0.2],
  'claude-fable-5': [10, 50, 1],
  'claude-fable-5-1': [10, 50, 0.25],
  'claude-fable-5-2': [8, 40, 0.2],
};

const undated = (model: string): string => model.replace(/-\d{8}$/, '');

/** The 4.5 models know only a thinking budget; every later one takes `adaptive`, and most refuse a budget. */
export const takesThinkingBudget = (model: string): boolean => /-4-5$/.test(undated(model));

/** From version 5 on, models think unasked. An unknown model is taken to be a new one. */
export const thinksUnasked = (model: string): boolean => !/-4-\d$/.test(undated(model));

/** The shortest prefix, in tokens, that the API will cache. */
export function shortestCachedPrefix(model: string): number {
  if (/(haiku-4-5|opus-4-[56])$/.test(undated(model))) return 4096;
  return undated(model).endsWith('opus-4-7') ? 2048 : 1024;
}

export class PriceList {
  readonly #overrides: Map<string, Price>;
  readonly #discount: number;

  constructor(overrides: Readonly<Record<string, Price>> = {}, batch = false) {
    this.#overrides = new Map(Object.entries(overrides));
    this.#discount = batch ? 0.5 : 1;
  }

  knows(model: string): boolean {
    return this.#priceOf(model, 0) !== undefined;
  }

  /** In USD; null when the model has no known price. */
  cost(model: string, { input, output, cacheWrite, cacheRead }: Tokens): number | null {
    const price = this.#priceOf(model, input + cacheWrite + cacheRead);
    if (!price) return null;
    const perMillion =
      input * price.input +
      output * price.output +
      cacheWrite * (price['cache-write'] ?? price.input * 1.25) +
      cacheRead * (price['cache-read'] ?? price.input * 0.1);
    return (perMillion / 1e6) * this.#discount;
  }

  #priceOf(model: string, promptTokens: number): Price | undefined {
    const name = undated(model);
    const override = this.#overrides.get(model) ?? this.#overrides.get(name);
    const listed = Object.hasOwn(LIST_PRICES, name) ? LIST_PRICES[name] : undefined;
    if (override || !listed) return override;
    const factor = name === 'claude-haiku-5-5' && promptTokens > 100_000 ? 5 : 1;
    return { input: listed[0] * factor, output: listed[1] * factor, 'cache-read': listed[2] * factor };
  }
}
