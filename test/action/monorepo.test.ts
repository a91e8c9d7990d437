import { expect, it } from 'vitest';
import { flawed, jsonl, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { dayOfTraces } from '../support/traces.js';
import { EVENTS, workflow } from '../support/workflow.js';

const verdictsOf = ({ comments }) => comments.map(({ body }) => /faithgate (\w+)/.exec(body)?.[1]);

it("names each of a job's gates, and keeps the first one's reports", async () => {
  const files = { 'billing/cases.jsonl': jsonl([flawed(1)]), 'help/cases.jsonl': jsonl([sound(1)]) };
  const { action, github, read, report } = await workflow(undefined, files);
  const env = { RUNNER_TEMP: folder() };
  const first = await action({ golden: 'billing' }, { env });
  const second = await action(
    { golden: 'help', 'comment-key': 'Help centre' },
    { env: { ...env, GITHUB_ACTION: 'gate_2' } },
  );
  for (const text of [first.summary, github.comments[0].body]) expect(text.slice(0, 300)).toContain('billing');
  for (const text of [second.summary, github.comments[1].body]) expect(text.slice(0, 300)).toContain('Help centre');
  expect([JSON.parse(read('.faithgate/report.billing.json')).status, report().status]).toEqual(['failed', 'passed']);
  expect(second.stdout).toMatch(/^::warning.*Give each gate its own "out"/m);
});

it("keeps all of an audit's files when a gate after it writes to the same folder", async () => {
  const { action, has } = await workflow([sound(1)], { 'day.jsonl': dayOfTraces(1, { good: 3, bad: 0 }) });
  const env = { RUNNER_TEMP: folder() };
  await action({ audit: 'day.jsonl', 'comment-key': 'audit' }, { env });
  await action({}, { env: { ...env, GITHUB_ACTION: 'gate_2' } });
  const kept = ['report.audit.json', 'evaluations.audit.otlp.jsonl', 'evaluations.otlp.jsonl'].map((name) =>
    has(`.faithgate/${name}`),
  );
  expect(kept).toEqual([true, false, true]);
});

it('gives each matrix leg a comment of its own, which a re-run of another leg leaves alone', async () => {
  const { action, github, setCases } = await workflow([flawed(1)]);
  const leg = (app, attempt) => action({ matrix: JSON.stringify({ app }) }, { env: { GITHUB_RUN_ATTEMPT: attempt } });
  await leg('billing', '1');
  setCases([sound(1)]);
  for (const attempt of ['1', '2']) await leg('help', attempt);
  expect(verdictsOf(github)).toEqual(['failed', 'passed']);
  expect(github.comments[0].body.slice(0, 400)).toContain('billing');
});

it("lets no reusable workflow's pass replace another's failure, until that one is run again", async () => {
  const { action, github, setCases } = await workflow([flawed(1)]);
  const leg = (attempt) => action({}, { env: { GITHUB_RUN_ATTEMPT: attempt } });
  await leg('1');
  setCases([sound(1)]);
  await leg('1');
  expect(verdictsOf(github)).toEqual(['failed', 'passed']);
  await leg('2');
  await leg('2');
  expect(verdictsOf(github)).toEqual(['passed', 'passed']);
});

it("takes a new commit for a new run, even under the same run's number", async () => {
  const { action, github, setCases } = await workflow([flawed(1)]);
  const [event, env] = [EVENTS.pullRequest(), { GITHUB_RUN_ATTEMPT: '1' }];
  await action({}, { env });
  setCases([sound(1)]);
  github.head = 'd'.repeat(40);
  event.payload.pull_request.head.sha = github.head;
  await action({}, { event, env });
  expect(verdictsOf(github)).toEqual(['passed']);
});

it('keeps a trend for each matrix leg, under one comment-key too', async () => {
  const files = { 'help.jsonl': dayOfTraces(1, { good: 3 }), 'billing.jsonl': dayOfTraces(2, { good: 3 }) };
  const { action, addActionsCache } = await workflow(undefined, files);
  const { entries } = await addActionsCache();
  for (const app of ['help', 'billing']) {
    const inputs = { audit: `${app}.jsonl`, 'comment-key': 'audit', matrix: JSON.stringify({ app }) };
    await action(inputs, { event: EVENTS.branch('schedule') });
  }
  const trends = entries.flatMap(({ key }) => /^faithgate-trend-\w+/.exec(key) ?? []);
  expect(new Set(trends).size).toBe(2);
});
