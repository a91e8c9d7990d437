export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** `1 case`, `1,200 cases`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${amount === 1 ? noun : plural}`;
}

/** `a, b, c and 4 more`. */
export function listSome(items: readonly string[], most = 5): string {
  if (items.length <= most) return items.join(', ');
  return `${items.slice(0, most).join(', ')} and ${items.length - most} more`;
}

/** The text on one line, cut to `most` characters with an ellipsis. */
export function excerpt(text: string, most: number): string {
  const line = oneLine(text);
  return line.length <= most ? line : `${line.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Differences smaller than this are floating-point noise: a mean of 0.8499999999 meets a threshold of 0.85. */
export const TOLERANCE = 1e-9;

/** Rounds to `digits`, or to as many more as it takes not to land on, or across, any of the `bounds`. */
function roundedApart(value: number, digits: number, bounds: readonly number[]): string {
  const side = (number: number, bound: number) =>
    Math.abs(number - bound) < TOLERANCE ? 0 : Math.sign(number - bound);
  let shown = digits;
  while (shown < 10 && bounds.some((bound) => side(Number(value.toFixed(shown)), bound) !== side(value, bound)))
    shown++;
  return value.toFixed(shown);
}

/** A score with two decimals, and more where two would show 0.8496 as its limit of 0.85, or 0.996 as perfect. */
export function formatScore(value: number, limit?: number | null): string {
  return roundedApart(value, 2, [1, limit ?? 1]);
}

/** A share as a percentage, never rounded onto its limit, to none or to all. */
export function formatShare(value: number, limit?: number | null): string {
  return `${roundedApart(value * 100, 0, [0, 100, (limit ?? 0) * 100])}%`;
}

/** A limit, with every digit that the user wrote. */
export const formatScoreLimit = (limit: number): string => formatScore(limit, limit);
export const formatShareLimit = (limit: number): string => formatShare(limit, limit);

/** A change in a score, with its sign. */
export function formatChange(delta: number): string {
  if (Math.abs(delta) < TOLERANCE) return '0.00';
  return `${delta > 0 ? '+' : '−'}${roundedApart(Math.abs(delta), 2, [0])}`;
}

export function formatCost(usd: number | null): string {
  if (usd === null) return 'unknown cost';
  return `$${usd > 0 && usd < 0.1 ? roundedApart(usd, 3, [0]) : usd.toFixed(2)}`;
}

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
