import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { localContext } from '../../src/commands/local-context.js';
import { runAndWritePrivately } from '../../src/commands/publish-privately.js';
import { renderMarkdown } from '../../src/report/markdown/render.js';
import { resolveSettings } from '../../src/settings/resolve.js';
import { API_KEY, apiError } from '../fakes/anthropic.js';
import { jsonl, many } from '../support/cases.js';
import { folder } from '../support/folder.js';
import { project } from '../support/project.js';
import { dayOfTraces, traced, traceId } from '../support/traces.js';
import { EVENTS, workflow } from '../support/workflow.js';

const PLANTED = /zebra/i;
const nightly = { event: EVENTS.branch('schedule') };

const personal = (number, answer) => ({
  id: `case-${number}`,
  query: `Where is zebra parcel ${number} of Ms Zebra?`,
  passages: [{ id: 'zebra-account.md', text: `The zebra parcel ${number} left on Monday.` }],
  answer,
});
const TRACES = {
  'traces/spans.jsonl': jsonl([
    traced(personal(1, 'The zebra parcel 1 left on Monday.')),
    traced(personal(2, 'The zebra parcel 9 left on Monday. A zebra signed for it.')),
  ]),
  'traces/rows.jsonl': `${jsonl([
    {
      ...personal(3, 'The zebra lost it.'),
      id: undefined,
      tags: ['zebra'],
      history: [{ role: 'user', content: 'Zebra here.' }],
    },
    { ...personal(4, 'A zebra.'), answerable: 'zebra' },
    {
      ...personal(5, 'It flew.'),
      id: 'ms.zebra@example.com',
      model: 'the one that Ms Zebra owns',
      user: 'a@zebra.org',
    },
    { ...personal(6, 'It sank.'), id: 'where-is-zebra-parcel-6', user: '斑马 zebra '.repeat(3) },
    { 'zebra@example.com': 'a key that is an address' },
  ])}{"query": zebra broke this line\n`,
};
const INPUTS = {
  audit: 'traces',
  'group-by': 'user',
  verbose: true,
  'min-case-score': 0.9,
  'trace-url': 'https://t.example/{trace_id}',
};

/** The files in an entry of the Actions cache, which is a compressed tar. */
function unpacked({ bytes }) {
  const path = join(folder({ entry: bytes }), 'entry');
  return execFileSync('tar', ['-xOf', path])
    .toString()
    .replace(/(?<="sealed":")[^"]+/g, (sealed) => Buffer.from(sealed, 'base64').toString());
}

async function watched(cases = undefined) {
  const repository = await workflow(cases, TRACES);
  const cache = await repository.addActionsCache();
  async function everything(inputs, options = {}) {
    const step = await repository.action(
      { ...INPUTS, ...inputs },
      { ...nightly, env: { RUNNER_DEBUG: '1' }, ...options },
    );
    const { stdout, stderr, summary, outputs } = step;
    const shown = JSON.stringify([stdout, stderr, summary, outputs, repository.github.comments]);
    return { ...step, shown, cached: cache.entries.map(unpacked).join('\n') };
  }
  return { ...repository, cache, everything };
}

/** The report that the step would show, and all that it would log and put in its summary. */
async function inPrivate(cwd, values, makeReport = undefined) {
  const logged = [];
  const keep = (message) => logged.push(message);
  const env = { ANTHROPIC_API_KEY: API_KEY };
  const settings = await resolveSettings({ source: 'library', values, where: String }, cwd, env);
  const context = localContext(cwd, env, { debug: keep, info: keep, warn: keep }, new AbortController().signal);
  const { report } = await runAndWritePrivately(settings, context, makeReport);
  return { report, shown: JSON.stringify([logged, report]) + renderMarkdown(report) };
}

describe("users' words", () => {
  it('stay out of all that the step emits, and are in the report', async () => {
    const { everything, read, github } = await watched();
    const { code, shown, cached, summary } = await everything({}, { event: EVENTS.pullRequest() });
    expect([code, github.comments.length, summary]).toEqual([
      1,
      1,
      expect.stringContaining(`(https://t.example/${traceId(2)})`),
    ]);
    expect(summary).not.toMatch(/Worst answers|no passages/);
    expect(cached).toContain('"kind":"audit"');
    expect(shown + cached).not.toMatch(PLANTED);
    expect(read('.faithgate/report.html')).toMatch(PLANTED);
  });

  // These run in this process, as the test above has shown that the step emits only what `runAndWritePrivately` lets out.
  it.each([
    ['the API echoes a request', ({ query }) => apiError(400, `cannot take: ${query}`)],
    ['the API echoes one and stops the run', ({ query }) => apiError(401, `denied: ${query}`)],
    ['the judge retells an answer', () => ({ text: '{"claims": [{"verdict": "about a zebra"}]}' })],
  ])('stay out when %s', async (_, intercept) => {
    const { api, cwd } = await project(undefined, TRACES);
    api.intercept = intercept;
    const { report, shown } = await inPrivate(cwd, { ...INPUTS, 'base-url': api.url });
    expect(report.status).toBe('incomplete');
    expect(shown).not.toMatch(PLANTED);
  });

  it('stay out of an error that nobody foresaw', async () => {
    const failing = inPrivate(folder(), { audit: 'traces' }, async () => JSON.parse('zebra'));
    const { message, stack } = await failing.catch((error) => error);
    expect([message, stack]).toEqual([
      expect.stringContaining('SyntaxError'),
      expect.stringContaining('audit.test.ts'),
    ]);
    expect(stack).not.toMatch(PLANTED);
  });

  it('stay out of a merge', async () => {
    const { cwd, evaluate } = await project(undefined, TRACES);
    for (const index of [1, 2]) await evaluate({ audit: 'traces', shard: `${index}/2`, out: `shards/${index}` });
    const { shown } = await inPrivate(cwd, { merge: 'shards' });
    expect(shown).toContain('have a serious flaw');
    expect(shown).not.toMatch(PLANTED);
  });

  it("stay out of the CLI's output in a CI job, unless they are asked for", async () => {
    const { cli, read } = await project(undefined, TRACES);
    const printed = async (env, ...flags) => {
      const { stdout, stderr } = await cli(['audit', 'traces', '--verbose', ...flags], env);
      return PLANTED.test(stdout + stderr);
    };
    expect([await printed({ GITHUB_ACTIONS: 'true' }), await printed({ CI: 'true' })]).toEqual([false, false]);
    expect(read('.faithgate/report.json')).toMatch(PLANTED);
    expect([await printed({}), await printed({ CI: 'true' }, '--show-text')]).toEqual([true, true]);
  });

  it('are shown when asked for, but never readable in the cache, even by a later gate in the same job', async () => {
    const { everything } = await watched(many(1));
    const env = { RUNNER_TEMP: folder() };
    expect((await everything({ 'show-text': true }, { env })).summary).toContain('A zebra signed for it.');
    const { cached } = await everything({ audit: '' }, { env });
    expect(cached).toContain('Order 1 ships');
    expect(cached).not.toMatch(PLANTED);
  });
});

it('pays in a re-run only for what the failed audit lacks', async () => {
  const { everything, api } = await watched();
  api.intercept = ({ query }) => (query?.includes('parcel 2') ? apiError(400, 'No') : undefined);
  await everything({ measures: 'relevance' });
  const judged = () => api.calls.filter(({ kind }) => kind === 'judge');
  const paid = judged().length;
  api.intercept = () => undefined;
  const { cached } = await everything({ measures: 'relevance' });
  expect(judged().slice(paid)).toMatchObject([{ query: expect.stringContaining('parcel 2') }]);
  expect(cached).not.toMatch(PLANTED);
});

it('collects a pending batch in a later job, from notes that hold no text', async () => {
  const { everything, api } = await watched();
  const inputs = { batch: true, 'batch-wait': 0, measures: 'relevance' };
  api.holdBatches = true;
  const first = await everything(inputs);
  const sent = api.batches.length;
  api.holdBatches = false;
  const second = await everything({ ...inputs, 'batch-wait': 60 });
  const readings = api.calls.filter(({ kind }) => kind === 'judge').map(({ query }) => query);
  expect([first.code, sent > 0, second.code, readings.length]).toEqual([3, true, 1, new Set(readings).size]);
  expect(first.shown + second.shown + second.cached).not.toMatch(PLANTED);
});

describe('the trend in the Actions cache', () => {
  it('carries over from night to night, and fails a worse one', async () => {
    const { action, write, addActionsCache } = await workflow();
    await addActionsCache();
    const night = (day, answers) => {
      write({ 'day.jsonl': dayOfTraces(day, answers) });
      return action({ audit: 'day.jsonl', judge: 'offline', policy: 'no-worse', threshold: 0 }, nightly);
    };
    expect((await night(1, { good: 29, bad: 1 })).code).toBe(0);
    const { code, summary } = await night(2, { good: 10, bad: 20 });
    expect([code, summary]).toEqual([1, expect.stringContaining('line [3.3, 66.7]')]);
  });

  it("is kept for a branch's runs of the golden set, and not for a pull request's", async () => {
    const { action, addActionsCache } = await workflow(many(2));
    const cache = await addActionsCache();
    for (const event of [EVENTS.branch(), EVENTS.pullRequest()]) await action({ judge: 'offline' }, { event });
    const trends = cache.entries.filter(({ key }) => key.startsWith('faithgate-trend-'));
    expect(trends.map(({ ref }) => ref)).toEqual(['refs/heads/main']);
  });
});
