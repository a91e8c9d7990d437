/** One more than the highest rank. */
export const RANKS = 2 ** 53;

function scrambled(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/**
 * A trace's place in the order of sampling: a 53-bit hash of its id, never 0. It runs for every span of an export,
 * where a cryptographic hash would cost as much as the parsing. Changing it changes every user's sample.
 */
export function rankOf(traceId: string): number {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let at = 0; at < traceId.length; at++) {
    const code = traceId.charCodeAt(at);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x27d4eb2f);
    low ^= low >>> 13;
  }
  high = scrambled(high + low);
  low = scrambled(low ^ high);
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}
