import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawCases, drawRun, seededRandom, truth } from '../../../bench/simulate-scores.js';
import { meanInterval } from '../../../src/gate/statistics/likelihood.js';
import { mean } from '../../../src/model/figures.js';

const times = (amount: number, value: number) => Array<number>(amount).fill(value);
const near = (low: number, high: number) => [expect.closeTo(low, 6), expect.closeTo(high, 6)];

describe('mean', () => {
  it('averages the values', () => {
    expect(mean([1, 1, 0.5, 0])).toBe(0.625);
  });

  it('gives no score to no values', () => {
    expect(mean([])).toBeNaN();
  });
});

describe('meanInterval', () => {
  it.each([1, 15, 40, 10_000])('allows for unseen failures when all of %i scores are 1', (cases) => {
    // The share of perfect answers at which this many in a row has a chance of 5%.
    const least = 0.05 ** (1 / cases);
    expect(meanInterval(times(cases, 1))).toEqual([expect.closeTo(least, 9), 1]);
    expect(meanInterval(times(cases, 0))).toEqual([0, expect.closeTo(1 - least, 9)]);
  });

  it('is the binomial likelihood-ratio interval when scores are 0 or 1', () => {
    // The roots of the ratio of scipy.stats.binom.logpmf (SciPy 1.17.1), at the cut-off for 4 differing values.
    expect(meanInterval([...times(36, 1), ...times(4, 0)])).toEqual(near(0.77512878, 0.97016859));
  });

  it('is the usual empirical-likelihood interval when the scores reach both bounds', () => {
    const scores = [...times(60, 1), ...times(20, 0.875), ...times(10, 0.75), ...times(7, 0.5), ...times(3, 0)];
    // From DescStatUV.ci_mean in statsmodels 0.15.0, at the cut-off for 40 differing values.
    expect(meanInterval(scores)).toEqual(near(0.83572388, 0.91993895));
  });

  it('takes scores that differ only by rounding for equal', () => {
    expect(meanInterval([0.3, 0.1 + 0.2, 0.3, 1])).toEqual(meanInterval([0.3, 0.3, 0.3, 1]));
  });

  it('rules nothing out without scores', () => {
    expect(meanInterval([])).toEqual([0, 1]);
  });

  it('has a width, holds the mean, stays within 0 and 1, and ignores the order', () => {
    const score = fc.oneof(
      fc.constant(1),
      fc.nat(60).map((part) => part / 60),
    );
    const property = fc.property(fc.array(score, { minLength: 1, maxLength: 200, size: 'max' }), (scores) => {
      const [low, high] = meanInterval(scores);
      const points = [0, low, mean(scores), high, 1];
      expect(points).toEqual(points.toSorted((a, b) => a - b));
      expect(high).toBeGreaterThan(low);
      expect(meanInterval(scores.toReversed())).toEqual([low, high]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('covers the true mean of skewed scores with only 15 cases', () => {
    const random = seededRandom(2);
    const { score } = truth({});
    const intervals = Array.from({ length: 1000 }, () => meanInterval(drawRun(random, drawCases(random, 15), {})));
    expect(intervals.filter(([low, high]) => low <= score && score <= high).length).toBeGreaterThan(940);
  });
});
