// What follows the `#` of a link into the page. The plain HTML writes such links, and the script follows them.

const KEYS = ['show', 'variant', 'tag', 'search', 'case'] as const;

export type PageAddress = Partial<Record<(typeof KEYS)[number], string>>;

export function linkTo(address: PageAddress): string {
  const pairs = KEYS.map((key): [string, string] => [key, address[key] ?? '']);
  return `#${new URLSearchParams(pairs.filter(([, value]) => value !== ''))}`;
}

export function parseAddress(hash: string): PageAddress {
  const parameters = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) || undefined]));
}

/** The value of `show` for the answers that got worse in one figure. */
export const worseIn = (figure: string): string => `worse-${figure}`;

/** The value of `tag` for one group of an audit's breakdown. */
export const groupTag = (by: string, value: string): string => `${by}: ${value}`;

/** The values of `show` for the answers of an audit's gap, and for those behind a passage, by its place from 0. */
export const gapKind = (place: number): string => `topic-${place + 1}`;
export const passageKind = (place: number): string => `passage-${place + 1}`;
