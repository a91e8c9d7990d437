import * as z from 'zod';

export const share = z.number().min(0).max(1);
export const amount = z.int().nonnegative();
export const interval = z.tuple([z.number(), z.number()]);

/** NaN for no values: an empty run has no score. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
