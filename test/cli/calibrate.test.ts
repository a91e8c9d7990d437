import { expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { flawed, many, refused, sound } from '../support/cases.js';
import { project } from '../support/project.js';

const labelled = (make, label) => (number) => make(number, { label });
const cases = [
  ...many(3, labelled(flawed, 'unfaithful')),
  labelled(sound, 'unfaithful')(4),
  labelled(flawed, 'faithful')(5),
  ...many(3, labelled(sound, 'faithful'), 6),
  labelled(refused, 'faithful')(9),
  sound(10),
];

it.each(['claude', 'offline'])('measures the %s judge against the labels; a refusal is not flagged', async (judge) => {
  const { code, stdout } = await (await project(cases)).cli(['calibrate', '--json', '--judge', judge]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    cases: 9,
    unlabelled: 1,
    judge: { kind: judge },
    confusion: { true_positive: 3, false_negative: 1, false_positive: 1, true_negative: 4 },
    balanced_accuracy: expect.closeTo(0.775),
    auroc: expect.closeTo(0.775),
    precision: 0.75,
    recall: 0.75,
    kappa: expect.closeTo(0.55),
    disagreements: [
      { id: 'case-5', label: 'faithful' },
      { id: 'case-4', label: 'unfaithful' },
    ],
  });
});

it('shows the disagreements and suggests a limit', async () => {
  const { stdout } = await (await project(cases)).cli(['calibrate']);
  expect(stdout).toMatch(
    /faithful, but flagged.*\n.*cases.jsonl:5.*\n.*Gift wrapping[\s\S]*Balanced accuracy +0.775 \(95% interval[\s\S]*Suggested min-case-score: 0.7\d/,
  );
});

it('leaves errors out of the figures, and exits 3', async () => {
  const { api, cli } = await project(cases);
  api.intercept = ({ query }) => (query?.includes('order 5') ? apiError(400, 'No') : undefined);
  const { code, stdout } = await cli(['calibrate', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([3, { cases: 8, precision: 1, errors: [{ id: 'case-5' }] }]);
});

it.each([
  [many(2), /no case has a label/],
  [
    [sound(1, { label: 'faithful', answer: undefined, answers: { a: 'A.', b: 'B.' } })],
    /one label and several answers/,
  ],
])('says what the cases lack', async (given, message) => {
  const { code, stderr } = await (await project(given)).cli(['calibrate']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
