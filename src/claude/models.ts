import { DEFAULT_MODEL, type Price } from '../settings/topics/claude.js';

export interface Tokens {
  input: number;
  output: number;
  cacheWrite: number;
  cacheRead: number;
  /** Whether inference was kept within the US, which costs more. */
  isUsOnly?: boolean;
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

/** The clouds know the models before 4.6 only by their dates. */
const SNAPSHOTS = new Map([
  ['claude-haiku-4-5', '20251001'],
  ['claude-opus-4-5', '20251101'],
]);

const NEWEST = ['claude-sonnet-5-6', 'claude-haiku-5-5', 'claude-opus-5-6', 'claude-fable-5-2'];
const REGIONAL_PREMIUM = 1.1;

/** The model behind a dated name, or behind a cloud's id such as `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
export const plainName = (model: string): string =>
  model.replace(/^.*\banthropic\.(claude-.*?)(-v\d+(:\w+)*)?$/, '$1').replace(/(-\d{8}|@(\d{8}|default|latest))$/, '');

/** Whether it is a name as Anthropic's own API takes it, and not a cloud's id. */
export const isPlainName = (model: string): boolean => /^claude-[a-z\d-]+$/.test(model);

export const snapshotOf = (model: string): string | undefined =>
  /-(\d{8})$/.exec(model)?.[1] ?? SNAPSHOTS.get(plainName(model));

/** The 4.5 models know only a thinking budget; every later one takes `adaptive`, and most refuse a budget. */
export const takesThinkingBudget = (model: string): boolean => /-4-5$/.test(plainName(model));

/** From version 5 on, models think unasked. An unknown model is taken to be a new one. */
export const thinksUnasked = (model: string): boolean => !/-4-\d$/.test(plainName(model));

export const isUpTo46 = (model: string): boolean => /-4-[0-6]$/.test(plainName(model));

/** Of English prose. From 4.7 on, models split the same text into more tokens. */
export const bytesPerToken = (model: string): number => (isUpTo46(model) ? 3.5 : 2.5);

/** The shortest prefix, in tokens, that the API will cache. */
export function shortestCachedPrefix(model: string): number {
  if (/(haiku-4-5|opus-4-[56])$/.test(plainName(model))) return 4096;
  return plainName(model).endsWith('opus-4-7') ? 2048 : 1024;
}

/** The model of the same family among `recommended`, unless it is this one. */
export function successorOf(model: string, recommended: readonly string[] = NEWEST): string | undefined {
  const name = plainName(model);
  const family = /sonnet|haiku|opus|fable/.exec(name)?.[0];
  return recommended.find((other) => family && other.includes(family) && other !== name);
}

/** What to do about a model that cannot be used: it names the setting, and the model's successor. */
export function replacementFor(model: string, setting: string, recommended?: readonly string[]): string {
  const name = plainName(model);
  const successor = successorOf(model, recommended);
  if (!successor) return `Check ${setting}.`;
  const why = name === DEFAULT_MODEL ? `${name} is a legacy model, and may be closed to new accounts. ` : '';
  return `${why}Set ${setting} to a current model, such as ${successor}.`;
}

export class PriceList {
  readonly #overrides: Map<string, Price>;
  readonly #discount: number;
  readonly #isRegional: (model: string) => boolean;

  constructor(overrides: Readonly<Record<string, Price>> = {}, batch = false, isRegional = (_model: string) => false) {
    this.#isRegional = isRegional;
    this.#overrides = new Map(Object.entries(overrides));
    this.#discount = batch ? 0.5 : 1;
  }

  knows(model: string): boolean {
    return this.#priceOf(model, 0) !== undefined;
  }

  /** In USD; null when the model has no known price. */
  cost(model: string, { input, output, cacheWrite, cacheRead, isUsOnly }: Tokens): number | null {
    const price = this.#priceOf(model, input + cacheWrite + cacheRead, isUsOnly);
    if (!price) return null;
    const perMillion =
      input * price.input +
      output * price.output +
      cacheWrite * (price['cache-write'] ?? price.input * 1.25) +
      cacheRead * (price['cache-read'] ?? price.input * 0.1);
    return (perMillion / 1e6) * this.#discount;
  }

  #priceOf(model: string, promptTokens: number, isUsOnly = false): Price | undefined {
    const name = plainName(model);
    const override = this.#overrides.get(model) ?? this.#overrides.get(name);
    const listed = Object.hasOwn(LIST_PRICES, name) ? LIST_PRICES[name] : undefined;
    if (override || !listed) return override;
    const isLongPrompt = name === 'claude-haiku-5-5' && promptTokens > 100_000;
    const factor = (isLongPrompt ? 5 : 1) * (isUsOnly || this.#isRegional(model) ? REGIONAL_PREMIUM : 1);
    return { input: listed[0] * factor, output: listed[1] * factor, 'cache-read': listed[2] * factor };
  }
}
