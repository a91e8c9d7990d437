import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { holm } from '../../../src/gate/statistics/holm.js';

describe('holm', () => {
  it('adjusts p-values step by step and keeps their order', () => {
    // 4 × 0.005, 3 × 0.01, 2 × 0.03, and 0.04 raised to the one before it; statsmodels 0.15.0 agrees.
    expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02]);
  });

  it('leaves a single p-value alone', () => {
    expect(holm([0.04])).toEqual([0.04]);
    expect(holm([])).toEqual([]);
  });

  it('adjusts equal p-values equally, and to at most 1', () => {
    expect(holm([0.6, 0.01, 0.6, 0.01])).toEqual([1, 0.04, 1, 0.04]);
  });

  it('lies between the raw p-value and Bonferroni’s', () => {
    const property = fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true })), (ps) => {
      for (const [index, adjusted] of holm(ps).entries()) {
        expect(adjusted).toBeGreaterThanOrEqual(ps[index]);
        expect(adjusted).toBeLessThanOrEqual(Math.min(1, ps[index] * ps.length));
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

it('shares the error out by weight, and passes on the share of a test that is significant', () => {
  expect(holm([0.02, 0.02, 0.5], [2, 1, 1])).toEqual([0.04, 0.04, 0.5]);
  expect(holm([0.5, 0.02, 0.5], [2, 1, 1])[1]).toBe(0.08);
});
