import { expect, it } from 'vitest';
import { carryEdit } from '../../src/update/reword.js';

const before = 'On the Pro plan, exports cost $7 a month and run nightly.';

it.each([
  [before, 'Exports are now free.', 'Exports are now free.'],
  ['Exports cost $7 a month.', before.replace('$7', '€9.50'), 'Exports cost €9.50 a month.'],
  ['exports cost $7', before.replace('$7', '$1,200'), 'exports cost $1,200'],
  ['$7 a month', before.replace('$7', '$9').replace('Pro', 'Team'), '$9 a month'],
  ['Run nightly.', before.replace('nightly', 'every hour'), 'Run every hour.'],
  ['Exports cost $7 a month.', before.replace('$7 a', '$7 a user a'), 'Exports cost $7 a user a month.'],
  ['It is $7 monthly.', before.replace('7', '9'), undefined],
  ['run nightly', before.replace(' and run nightly', ''), undefined],
])('carries an edit into "%s": %s', (expected, after, reworded) => {
  expect(carryEdit({ expected, before, after })).toBe(reworded);
});
