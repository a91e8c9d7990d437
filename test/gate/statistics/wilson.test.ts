import { describe, expect, it } from 'vitest';
import { wilsonInterval } from '../../../src/gate/statistics/wilson.js';

describe('wilsonInterval', () => {
  // From proportion_confint(method='wilson') in statsmodels 0.15.0.
  it.each([
    [81, 263, 0.25528852, 0.36620958],
    [0, 20, 0, 0.16112516],
    [1, 29, 0.00611321, 0.17175522],
    [15, 15, 0.7961167, 1],
  ])('gives %i of %i the interval %f to %f', (successes, trials, low, high) => {
    expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 7), expect.closeTo(high, 7)]);
  });
});
