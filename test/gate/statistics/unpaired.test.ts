import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unpairedTest } from '../../../src/gate/statistics/unpaired.js';

const run = (flawed, answers = 200) => ({ mean: flawed / answers, answers });
const steady = Array(10).fill(run(14));

it('finds a tripled rate, in the right direction alone', () => {
  const { before, delta, interval, pAbove, pBelow } = unpairedTest(run(42), steady);
  expect([before, delta, pBelow]).toEqual([expect.closeTo(0.07), expect.closeTo(0.14), 1]);
  expect(pAbove).toBeLessThan(0.001);
  expect(interval[0]).toBeGreaterThan(0);
});

it('asks for more of a rise where the earlier runs differ among themselves', () => {
  const restless = [2, 26, 4, 24, 3, 25, 5, 23, 6, 22].map((flawed) => run(flawed));
  expect(unpairedTest(run(30), steady).pAbove).toBeLessThan(0.02);
  expect(unpairedTest(run(30), restless).pAbove).toBeGreaterThan(0.1);
});

it('takes one point of difference between huge samples for wander', () => {
  expect(unpairedTest(run(8000, 100_000), [run(7000, 100_000)]).pAbove).toBeGreaterThan(0.1);
});

it('does not fail a sample of one on its one flaw', () => {
  expect(unpairedTest(run(1, 1), steady).pAbove).toBeGreaterThan(0.05);
});

it('gives finite figures, and an interval that holds the difference, for any counts', () => {
  const anyRun = fc
    .tuple(fc.integer({ min: 1, max: 5000 }), fc.double({ min: 0, max: 1, noNaN: true }))
    .map(([answers, share]) => run(Math.round(share * answers), answers));
  const holds = fc.property(anyRun, fc.array(anyRun, { minLength: 1, maxLength: 14 }), (now, earlier) => {
    const { delta, interval, pAbove, pBelow } = unpairedTest(now, earlier);
    return interval[0] <= delta && delta <= interval[1] && [pAbove, pBelow].every((p) => p >= 0 && p <= 1);
  });
  fc.assert(holds, { seed: 13, numRuns: 300 });
});
