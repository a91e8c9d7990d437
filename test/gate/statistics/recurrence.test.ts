import { expect, it } from 'vitest';
import { outweighs } from '../../../src/gate/rules/cases.js';
import { MOST_ANSWERS, weighSightings } from '../../../src/gate/statistics/recurrence.js';

const of = (seen, all) => ({ seen, of: all });

it.each([
  [of(1, 1), of(0, 8), 'open'],
  [of(6, 6), of(0, 8), 'confirmed'],
  [of(1, 4), of(0, 8), 'dismissed'],
  [of(1, 1), of(3, 8), 'dismissed'],
  [of(20, 20), of(1, 8), 'confirmed'],
  [of(8, 8), of(0, 6), 'confirmed'],
  [of(17, MOST_ANSWERS), of(0, 8), 'dismissed'],
])('%j against %j is %s', (having, lacking, finding) => {
  expect(weighSightings(having, lacking, 40)).toBe(finding);
});

it('wants more of a large set, where chance has more tries', () => {
  expect([weighSightings(of(6, 6), of(0, 8), 2000), weighSightings(of(12, 12), of(0, 8), 2000)]).toEqual([
    'open',
    'confirmed',
  ]);
});

it.each([
  [1, 0, true],
  [11, 4, true],
  [5, 1, true],
  [5, 4, false],
  [2, 1, false],
  [0, 0, false],
  [1, 9, false],
])('%i broken cases outweigh %i fixed ones: %s', (broken, fixed, does) => {
  expect(outweighs(broken, fixed)).toBe(does);
});
