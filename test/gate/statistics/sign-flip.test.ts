import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { signFlipP } from '../../../src/gate/statistics/sign-flip.js';

const signs = (up: number, down: number) => [...Array(up).fill(1), ...Array(down).fill(-1)];

describe('signFlipP', () => {
  it('is 2 in 2ⁿ when all n differences point the same way', () => {
    expect(signFlipP([-1, -0.5, -0.2, -0.1, -0.1])).toBe(2 / 32);
    expect(signFlipP(signs(40, 0))).toBe(2 / 2 ** 40);
  });

  // From scipy.stats.binomtest (SciPy 1.17.1).
  it.each([
    [15, 5, 0.04138946533203125],
    [120, 80, 0.005685155996750306],
  ])('is McNemar’s exact test for %i cases flipping one way and %i the other', (up, down, p) => {
    expect(signFlipP(signs(up, down))).toBeCloseTo(p, 12);
  });

  // From scipy.stats.binomtest (SciPy 1.17.1).
  it.each([
    [1060, 940, 0.007777118901978743],
    [5150, 4850, 0.002787967517712775],
  ])('is within half a percent of that test for %i against %i', (up, down, p) => {
    expect(signFlipP(signs(up, down)) / p).toBeCloseTo(1, 2);
  });

  it('counts totals that tie with the observed one, whatever rounding does to them', () => {
    const differences = [-0.5, -0.25, -0.125, -0.125, 0.125, -1 / 3, 0.2, -1, 0, -0.1, 1 / 7, -0.375];
    // From scipy.stats.permutation_test with every permutation (SciPy 1.17.1).
    expect(signFlipP(differences)).toBe(0.0537109375);
  });

  it('stays close to the exact test when there are too many totals to list', () => {
    const differences = Array.from({ length: 20 }, (_, index) => (index % 5 === 4 ? 1 : -1) / Math.sqrt(index + 2));
    // From scipy.stats.permutation_test with all 2²⁰ permutations (SciPy 1.17.1).
    expect(signFlipP(differences) / 0.004364013671875).toBeCloseTo(1, 1);
  });

  it('is not misled by three large differences among many tiny ones', () => {
    const tiny = Array.from(
      { length: 100 },
      (_, index) => (index % 2 === 0 ? 1 : -1) * 0.001 * Math.sqrt(2 + (index >> 1)),
    );
    // The three agree in 2 of 8 patterns, and the tiny ones then add to the total half of the time.
    expect(signFlipP([-1, -1, -1, ...tiny])).toBeCloseTo(0.125, 2);
  });

  it('equals a count of every pattern of signs', () => {
    const property = fc.property(fc.array(fc.integer({ min: -30, max: 30 }), { maxLength: 11 }), (parts) => {
      const totals = parts.reduce((sums, part) => sums.flatMap((sum) => [sum - part, sum + part]), [0]);
      const observed = Math.abs(parts.reduce((sum, part) => sum + part, 0));
      const share = totals.filter((total) => Math.abs(total) >= observed).length / totals.length;
      expect(signFlipP(parts.map((part) => part / 30))).toBeCloseTo(share, 12);
    });
    fc.assert(property, { seed: 1 });
  });
});
