import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawCases, drawRun, seededRandom } from '../../../bench/simulate-scores.js';
import { pairedTest, SIGNIFICANCE } from '../../../src/gate/statistics/paired.js';

const times = (amount: number, value: number) => Array<number>(amount).fill(value);
const among = (pairs: number, differing: number[]) => [...differing, ...times(pairs - differing.length, 0)];

function simulate(trials: number, drop: number) {
  const random = seededRandom(3);
  return Array.from({ length: trials }, () => {
    const cases = drawCases(random, 40);
    const base = drawRun(random, cases, {});
    return pairedTest(drawRun(random, cases, { spread: drop }).map((score, index) => score - base[index]));
  });
}

describe('pairedTest', () => {
  it('finds no change when no pair differs, without claiming that there is none', () => {
    // The share of changed cases that all 40 pairs miss with a chance of 5%.
    const unseen = 1 - 0.05 ** (1 / 40);
    expect(pairedTest(times(40, 0))).toEqual({
      delta: 0,
      interval: [expect.closeTo(-unseen, 9), expect.closeTo(unseen, 9)],
      p: 1,
      detectable: expect.closeTo(unseen, 9),
    });
  });

  it('takes floating-point noise for no difference', () => {
    expect(pairedTest(times(40, 0.3 - (0.1 + 0.2)))).toEqual(pairedTest(times(40, 0)));
  });

  it('knows nothing without pairs', () => {
    expect(pairedTest([])).toEqual({ delta: 0, interval: [-1, 1], p: 1, detectable: 1 });
  });

  it('cannot call five collapsed answers significant, and its interval reaches 0', () => {
    expect(pairedTest(among(40, times(5, -1)))).toMatchObject({
      delta: -0.125,
      interval: [expect.closeTo(-0.256, 3), 0],
      p: 2 / 32,
    });
  });

  it('calls six small drops significant, and its interval stays below 0', () => {
    const { p, interval } = pairedTest(among(40, times(6, -0.125)));
    expect(p).toBe(2 / 64);
    // −0.01875 × (1 − 1.960 / 2.154), where 2.154 is the normal deviate of that p.
    expect(interval[1]).toBeCloseTo(-0.00169, 5);
  });

  it('leaves room for an improvement when only one pair fell', () => {
    expect(pairedTest(among(40, [-1])).interval[1]).toBeGreaterThan(0.04);
  });

  it('reaches a p that survives correction for many variants', () => {
    expect(pairedTest(among(40, times(20, -0.125))).p).toBe(2 / 2 ** 20);
  });

  it('approaches the normal interval and the textbook detectable difference with many pairs', () => {
    const { interval, detectable } = pairedTest([...times(5000, 0.21), ...times(5000, -0.19)]);
    // The mean is 0.01 and its standard error 0.2 / √10,000 = 0.002.
    expect(interval).toEqual([expect.closeTo(0.01 - 1.96 * 0.002, 4), expect.closeTo(0.01 + 1.96 * 0.002, 4)]);
    expect(detectable).toBeCloseTo(2.8 * 0.002, 3);
  });

  it('can detect nothing with fewer than six pairs', () => {
    expect(pairedTest(times(5, -0.01)).detectable).toBe(1);
  });

  describe('on any differences', () => {
    const difference = fc.oneof(
      fc.constantFrom(0, 0, -1, 1, -0.125),
      fc.integer({ min: -60, max: 30 }).map((part) => part / 60),
    );
    const differences = fc.array(difference, { minLength: 1, maxLength: 80, size: 'max' });
    const always = (check: (values: number[]) => void) =>
      fc.assert(fc.property(differences, check), { seed: 1, numRuns: 200 });

    it('leaves 0 out of the interval exactly when p is significant', () => {
      always((values) => {
        const { p, interval } = pairedTest(values);
        expect(interval[0] > 0 || interval[1] < 0).toBe(p < SIGNIFICANCE);
      });
    });

    it('keeps every figure in its range', () => {
      always((values) => {
        const { delta, interval, p, detectable } = pairedTest(values);
        const points = [-1, interval[0], delta, interval[1], 1];
        expect(points).toEqual(points.toSorted((a, b) => a - b));
        expect(Math.min(p, detectable)).toBeGreaterThan(0);
        expect(Math.max(p, detectable)).toBeLessThanOrEqual(1);
      });
    });

    it('gives the same result in any order', () => {
      always((values) => {
        expect(pairedTest(values.toReversed())).toEqual(pairedTest(values));
      });
    });

    it('mirrors the result when the sides are swapped', () => {
      always((values) => {
        const { delta, interval, p, detectable } = pairedTest(values);
        expect(pairedTest(values.map((value) => -value))).toEqual({
          delta: expect.closeTo(-delta, 9),
          interval: [expect.closeTo(-interval[1], 6), expect.closeTo(-interval[0], 6)],
          p: expect.closeTo(p, 9),
          detectable: expect.closeTo(detectable, 9),
        });
      });
    });
  });

  describe('on simulated runs of 40 cases', () => {
    it('finds a change in about one unchanged run in twenty', () => {
      // 50 expected at most, with a standard error of 7.
      expect(simulate(1000, 0).filter(({ p }) => p < SIGNIFICANCE).length).toBeLessThan(65);
    });

    it('catches a drop of 0.10 nine times in ten', () => {
      expect(simulate(300, 0.1).filter(({ p, delta }) => p < SIGNIFICANCE && delta < 0).length).toBeGreaterThan(270);
    });
  });
});
