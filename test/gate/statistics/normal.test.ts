import { describe, expect, it } from 'vitest';
import { normalDeviate, normalTail, Z_95, Z_POWER_80 } from '../../../src/gate/statistics/normal.js';

describe('the normal distribution', () => {
  // From scipy.stats.norm.sf (SciPy 1.17.1).
  it.each([
    [0.5, 0.3085375387259869],
    [1, 0.15865525393145707],
    [2.999, 0.0013543365337271057],
    [3, 0.0013498980316300933],
    [5, 2.866515718791933e-7],
    [10, 7.61985302416047e-24],
  ])('has the tail above %f right to nine digits', (z, tail) => {
    expect(normalTail(z) / tail).toBeCloseTo(1, 9);
    expect(normalTail(-z)).toBeCloseTo(1 - tail, 9);
  });

  it('finds the deviate that has a given tail', () => {
    expect(normalDeviate(0.025)).toBeCloseTo(Z_95, 9);
    expect(normalDeviate(0.2)).toBeCloseTo(Z_POWER_80, 9);
  });
});
