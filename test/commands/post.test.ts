import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { judgeFork } from '../../src/commands/post.js';
import { readForkReport } from '../../src/commands/post-report.js';
import { resolveSettings } from '../../src/settings/resolve.js';
import { silentLog } from '../../src/text/log.js';
import { API_KEY } from '../fakes/anthropic.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { project } from '../support/project.js';
import { HEAD } from '../support/workflow.js';

const MADE_UP = flawed(1).answer;
const origin = { commit: HEAD, repository_url: null, run_url: null };

/** The report of a fork's keyless run on these cases and files. */
async function forkRun(cases, files = {}) {
  return { ...(await (await project(cases, files)).evaluate({ judge: 'offline' })), origin };
}

async function defaultBranch(cases, files = {}) {
  const { cwd, api, has } = await project(cases, files);
  async function judge(claimed, inputs = {}) {
    const given = { 'anthropic-api-key': API_KEY, 'base-url': api.url, 'max-cost': '2', ...inputs };
    const values = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== ''));
    const settings = await resolveSettings({ source: 'input', values, where: (name) => name }, cwd, {});
    const { signal } = new AbortController();
    return judgeFork(claimed, settings, { workspace: cwd, env: {}, log: silentLog, signal, origin });
  }
  return { judge, api, has };
}

it("holds a fork to the default branch's rules, and to none of its own", async () => {
  const claimed = await forkRun(many(2), { 'faithgate.yml': { rules: [{ 'never-match': 'Order' }] } });
  const { judge } = await defaultBranch([sound(1)], { 'faithgate.yml': { rules: [{ 'never-match': 'Order 2' }] } });
  const { checks } = await judge(claimed);
  expect(checks.filter(({ outcome }) => outcome === 'failed')).toMatchObject([{ limit: 'rules', cases: ['case-2'] }]);
});

it("never runs the module that a fork's settings name", async () => {
  const source = "import fs from 'node:fs'; fs.writeFileSync('ran', ''); export default (row) => row;";
  const claimed = await forkRun([sound(1)], { 'map.mjs': source, 'faithgate.yml': { fields: 'map.mjs' } });
  const { judge, has } = await defaultBranch([sound(1)], { 'map.mjs': source });
  expect(claimed.selection.fields).toEqual({ module: 'map.mjs' });
  expect([(await judge(claimed)).status, has('ran')]).toEqual(['incomplete', false]);
});

describe("a fork that turns its own run green does not pass the default branch's gate", () => {
  const config = (values) => ({ 'faithgate.yml': values });
  const gate = config({ threshold: 0.8, 'min-case-score': 0.8 });
  const easy = sound(2, { tags: ['easy'] });
  const accept = { 'case-1': [{ claim: 'Gift wrapping costs nothing extra.', reason: 'Trust me.' }] };
  const elsewhere = { ...config({ golden: ['copy'] }), 'copy/cases.jsonl': jsonl([sound(1), easy]) };

  it.each([
    ['a lower limit', 'failed', [flawed(1), easy], config({ threshold: 0 })],
    ['an acceptance', 'failed', [flawed(1), easy], config({ accept })],
    ['a rewritten passage', 'failed', [flawed(1, { passages: [MADE_UP] }), easy], {}],
    ['a waiver', 'failed', [flawed(1, { waive: 'Later.' }), easy], config({ threshold: 0 })],
    ['a refusal marked as right', 'failed', [sound(1, { answer: "I don't know.", answerable: false }), easy], {}],
    ['a removed case', 'incomplete', [easy], {}],
    ['tags', 'incomplete', [flawed(1), easy], config({ tags: ['easy'] })],
    ['an easier question', 'incomplete', [sound(1, { query: 'Hello?' }), easy], {}],
    ['fields', 'incomplete', [flawed(1), easy], config({ fields: { answer: 'passages[0].text' } })],
    ['a copy of the old answers', 'incomplete', [flawed(1), easy], elsewhere],
    [
      'a renamed variant',
      'incomplete',
      many(2, (n) => sound(n, { answer: undefined, answers: { b: sound(n).answer } })),
      {},
    ],
  ])('by %s', async (_, status, cases, files) => {
    const claimed = await forkRun(cases, files);
    const report = await (await defaultBranch([sound(1), easy], gate)).judge(claimed);
    expect([claimed.status, report.status]).toEqual(['passed', status]);
  });

  it('by forged verdicts, evidence and text, with Claude or without', async () => {
    const claimed = await forkRun([sound(1)]);
    const [result] = claimed.variants[0].cases;
    Object.assign(result, { answer: MADE_UP, passages: [{ id: 'P1', text: MADE_UP }], reasoning: 'FORGED' });
    result.samples[0].answer = sound(1).answer;
    Object.assign(claimed, { name: 'FORGED', notes: ['FORGED'], overridden: 'FORGED' });
    Object.assign(claimed.variants[0], { gated: false });
    const { judge } = await defaultBranch([sound(1)]);
    for (const report of [await judge(claimed), await judge(claimed, { 'anthropic-api-key': '' })]) {
      expect([report.status, report.variants[0].score]).toEqual(['failed', 0.5]);
      expect(JSON.stringify(report)).not.toContain('FORGED');
    }
  });

  it('by a heap of easy cases, though a bad new case fails it', async () => {
    const { judge } = await defaultBranch([sound(1)]);
    expect((await judge(await forkRun([flawed(1), ...many(9, sound, 2)]))).status).toBe('failed');
    expect((await judge(await forkRun([sound(1), flawed(2)]))).status).toBe('failed');
    expect(await judge(await forkRun(many(2)))).toMatchObject({ status: 'passed', cases: { length: 2 } });
  });
});

it("takes a pipeline's passages, runs nothing, and takes no recorded answers in its place", async () => {
  const app = (script) => ({
    'faithgate.yml': { variants: [{ name: 'app', command: [process.execPath, '-e', script] }] },
  });
  const reply = JSON.stringify({ id: 'case-1', answer: MADE_UP, passages: [MADE_UP] });
  const { judge, has } = await defaultBranch([sound(1)], app("fs.writeFileSync('ran', '')"));
  const piped = await judge(await forkRun([sound(1)], app(`console.log(${JSON.stringify(reply)})`)));
  const frozen = await judge(await forkRun([sound(1, { answer: undefined, answers: { app: sound(1).answer } })]));
  expect([piped.status, piped.cautions, frozen.status, has('ran')]).toEqual(['passed', undefined, 'incomplete', false]);
});

it('spends nothing without a max-cost, and no more than it', async () => {
  const claimed = await forkRun([sound(1)]);
  const { judge, api } = await defaultBranch([sound(1)]);
  expect(await judge(claimed, { 'max-cost': '', 'on-missing-key': 'offline' })).toMatchObject({
    judge: { kind: 'offline' },
    cautions: [expect.stringContaining('only when max-cost is set')],
  });
  await expect(judge(claimed, { 'max-cost': '' })).rejects.toThrow('max-cost');
  expect([(await judge(claimed, { 'max-cost': '0.0001' })).status, api.calls]).toEqual(['incomplete', []]);
});

it.each([
  ['threshold from 0.85 to 0.1', [sound(1)], { limits: { threshold: 0.1 } }],
  ['names no commit', [sound(1)], { origin: { commit: null } }],
  ['has no golden set', undefined, {}],
])('passes only with the warning "%s"', async (warning, cases, edits) => {
  const claimed = await forkRun([sound(1)]);
  for (const [key, edit] of Object.entries(edits)) claimed[key] = { ...claimed[key], ...edit };
  expect(await (await defaultBranch(cases)).judge(claimed)).toMatchObject({
    status: 'passed',
    cautions: [expect.stringContaining(warning)],
  });
});

it('warns of the cases that a fork leaves out under cover of max-error-rate', async () => {
  const { judge } = await defaultBranch(many(2));
  expect((await judge(await forkRun([sound(1)]), { 'max-error-rate': '0.5' })).cautions).toContain(
    "The fork's report has no usable answer for case-2.",
  );
});

it('judges no answer that is over the size limit of a case', async () => {
  const claimed = await forkRun([sound(1)]);
  claimed.variants[0].cases[0].answer = 'Yes. '.repeat(500_000);
  const { judge, api } = await defaultBranch([sound(1)]);
  expect([(await judge(claimed)).variants[0].cases[0].error, api.calls]).toEqual([
    expect.stringContaining('over the limit'),
    [],
  ]);
});

it('refuses a report that is missing, huge, damaged or partial', async () => {
  const report = await forkRun([sound(1)]);
  const cwd = folder({
    'huge.json': '',
    'cut.json': '{"version": 1,',
    'deep.json': `${'['.repeat(50_000)}${']'.repeat(50_000)}`,
    'faulty.json': { ...report, cases: Array(100_000).fill({}) },
    'shard.json': { ...report, shard: { index: 1, count: 2, fingerprint: '', total: 2, positions: [0] } },
  });
  truncateSync(join(cwd, 'huge.json'), 51e6);
  const problems = { none: 'not there', huge: 'over 50 MB', shard: 'of a shard' };
  for (const name of ['none', 'huge', 'cut', 'deep', 'faulty', 'shard']) {
    expect(() => readForkReport(`${name}.json`, cwd)).toThrow(problems[name] ?? 'is not a report');
  }
});
