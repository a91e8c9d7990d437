import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/index.js';
import { audit } from '../../src/library/audit.js';
import { API_KEY, apiError } from '../fakes/anthropic.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { project, ROOT } from '../support/project.js';
import { ANSWERING_SPAN, dayOfTraces, traced, traceId } from '../support/traces.js';

const TRACES = {
  'traces/1.jsonl': dayOfTraces(1, { good: 9, bad: 1 }, { model: 'small', release: '1.8' }),
  'traces/2.jsonl': dayOfTraces(2, { good: 6, bad: 2, refusals: 2 }, { model: 'large' }),
};

async function auditing(files = {}) {
  const repository = await project(undefined, { ...TRACES, ...files });
  return { ...repository, audit: (settings = {}) => repository.evaluate({ audit: 'traces', ...settings }) };
}

const groups = ({ audit: { breakdowns } }) =>
  Object.fromEntries(
    breakdowns.map(({ by, groups }) => [by, groups.map((each) => `${each.value} ${each.flawed}/${each.answers}`)]),
  );

describe('an audit', () => {
  it('leads with the share of serious flaws, and counts refusals apart', async () => {
    const { audit, read } = await auditing();
    const report = await audit({ threshold: 0.9, policy: 'threshold' });
    expect(report).toMatchObject({
      status: 'passed',
      audit: { traces: 20, judged: 20, refused: 2, counts: 'serious' },
    });
    const markdown = read('.faithgate/report.md');
    expect(markdown).toMatch(/^### ✅ .*15% of answers \(5–36%\) have a serious flaw; 20 of 20 traces judged\.\n/);
    expect(report.audit.figures).toContainEqual(expect.objectContaining({ figure: 'refused', value: 0.1, of: 20 }));
    expect(markdown).not.toMatch(/answerable|accept:/);
  });

  it.each([
    ['More traces were skipped', jsonl(many(21).map(({ passages, ...row }) => row))],
    ['Part of the export could not be read', '{"cut\n'.repeat(3)],
  ])('earns no green tick when: %s', async (caution, rows) => {
    const report = await (await auditing({ 'traces/3.jsonl': rows })).audit({ judge: 'offline', threshold: 0 });
    expect([report.status, report.cautions]).toEqual([
      'passed',
      expect.arrayContaining([expect.stringContaining(caution)]),
    ]);
  });

  it("takes a program's dates for the window", async () => {
    const { cwd } = await auditing();
    const report = await audit('traces', { judge: 'offline', since: new Date('2026-03-02') }, { cwd });
    expect(report.audit).toMatchObject({ traces: 10, since: '2026-03-02T00:00:00.000Z' });
  });

  it('speaks of unsupported claims where severity is not measured', async () => {
    const { audit, read } = await auditing();
    expect((await audit({ judge: 'offline' })).notes).toEqual([]);
    expect(read('.faithgate/report.md')).toContain('15% of answers (5–36%) have an unsupported claim');
  });

  it('breaks the estimate down by model, day and attribute', async () => {
    expect(groups(await (await auditing()).audit({ 'group-by': 'release' }))).toEqual({
      model: ['large 2/10', 'small 1/10'],
      day: ['2026-03-01 1/10', '2026-03-02 2/10'],
      release: ['(none) 2/10', '1.8 1/10'],
    });
  });

  it('lists the passages behind several flawed answers, and names one only by what tells it from others', async () => {
    const from = (id, text) => ({ passages: [{ id, text }] });
    const cases = [
      ...[1, 2, 3].map((number) => flawed(number, from(`P${number}`, 'Parcels leave daily.'))),
      ...[4, 5].map((number) => flawed(number, from('returns.md', 'Returns are free.'))),
      flawed(6),
    ];
    const { audit } = await auditing({ 'few.jsonl': jsonl(cases.map((each) => traced(each))) });
    const { passages } = (await audit({ audit: 'few.jsonl' })).audit;
    expect(passages.map(({ name, excerpt, cases }) => [name, excerpt, cases.length])).toEqual([
      [undefined, 'Parcels leave daily.', 3],
      ['returns.md', 'Returns are free.', 2],
    ]);
  });

  it('judges a sample of the window, and pays for it once', async () => {
    const { audit, api } = await auditing();
    const settings = { since: '2026-03-02', until: '2026-03-03', sample: 4 };
    const [first, requests, second] = [await audit(settings), api.requests, await audit(settings)];
    expect([groups(first).day[0], first.audit.traces]).toEqual([expect.stringMatching(/^2026-03-02 .\/4$/), 10]);
    expect([second.audit, api.requests]).toEqual([first.audit, requests]);
  });

  it('links each answer to its trace, with the id encoded', async () => {
    const { audit, read } = await auditing({ 'row.jsonl': jsonl([flawed(1, { id: "a/b?c=(d) $&'" })]) });
    const { cases } = await audit({ audit: 'row.jsonl', 'trace-url': 'https://t.example/q?id={{ traceId }}&f=(x)' });
    expect(cases[0].trace.url).toBe('https://t.example/q?id=a%2Fb%3Fc%3D%28d%29%20%24%26%27&f=%28x%29');
    expect(read('.faithgate/report.md')).toContain(`](${cases[0].trace.url})`);
  });

  it('fails by the usual limits, and gives the estimate after the reason', async () => {
    const { code, stdout } = await (await auditing()).cli(['audit', 'traces', '--max-hallucination-rate', '0.1']);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/Failed: .*max-hallucination-rate.*\n.*15% of answers /)]);
  });

  it('is incomplete, and gives no estimate as its verdict, when answers go unjudged', async () => {
    const { audit, api, read } = await auditing();
    api.intercept = ({ query }) => (query?.includes('order 100 ') ? apiError(400, 'too long') : undefined);
    expect((await audit()).status).toBe('incomplete');
    expect(read('.faithgate/report.md').split('\n')[0]).toContain('no verdict for 1 of 20');
  });

  describe('when the model declines to judge', () => {
    async function declining(pattern) {
      const repository = await auditing();
      repository.api.intercept = ({ query }) =>
        pattern.test(query) ? { text: '', stop_reason: 'refusal' } : undefined;
      return repository;
    }

    it('a few answers, leaves them out, says so and goes into the trend', async () => {
      const report = await (await declining(/order 10[12] /)).audit({ trend: 'trend.jsonl' });
      expect(report).toMatchObject({ status: 'passed', audit: { judged: 18 }, trend: { points: [{ answers: 18 }] } });
      expect(report.notices).toContainEqual(expect.objectContaining({ level: 'note', code: 'declined' }));
    });

    it('more than a tenth, is incomplete, which only the merge of shards can know', async () => {
      const { audit, evaluate } = await declining(/order 10[123] /);
      const shards = await Promise.all([1, 2].map((index) => audit({ shard: `${index}/2`, out: `shards/${index}` })));
      const reports = [...shards, await evaluate({ merge: 'shards' }), await audit()];
      expect(reports.map(({ status }) => status)).toEqual(['skipped', 'skipped', 'incomplete', 'incomplete']);
    });
  });

  it('does not pass, or blame the assistant, when every answer is a refusal', async () => {
    const { audit } = await auditing({ 'no.jsonl': dayOfTraces(1, { refusals: 3 }) });
    const { status, reasons } = await audit({ audit: 'no.jsonl', 'warn-only': true });
    expect([status, reasons[0]]).toEqual(['incomplete', expect.stringContaining('Every judged answer is a refusal')]);
  });

  it('ends in an incomplete report when it is cancelled while it reads', async () => {
    const report = await (await auditing()).evaluate({ audit: 'traces' }, { signal: AbortSignal.abort() });
    expect([report.status, report.reasons]).toEqual(['incomplete', ['The run was cancelled before it finished.']]);
  });

  it('does not take its own reports or trend for traces', async () => {
    const { audit } = await auditing();
    const settings = { judge: 'offline', out: 'traces/out', trend: 'traces/trend.jsonl' };
    const first = await audit(settings);
    expect((await audit(settings)).audit).toEqual(first.audit);
  });

  it('writes its verdicts as OTLP events, which a later run of the golden set leaves', async () => {
    const { audit, read, has, evaluate, setCases } = await auditing();
    await audit();
    const records = JSON.parse(read('.faithgate/evaluations.otlp.jsonl')).resourceLogs[0].scopeLogs[0].logRecords;
    const eventOf = (number) => {
      const { attributes, ...record } = records.find((each) => each.traceId === traceId(number));
      return { ...record, ...Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]])) };
    };
    expect(eventOf(100)).toMatchObject({
      eventName: 'gen_ai.evaluation.result',
      spanId: ANSWERING_SPAN,
      'gen_ai.evaluation.name': 'faithfulness',
      'gen_ai.evaluation.score.value': 0.5,
      'gen_ai.evaluation.score.label': 'serious_flaw',
      'gen_ai.evaluation.explanation': expect.stringContaining('Gift wrapping'),
    });
    expect(eventOf(209)['gen_ai.evaluation.score.label']).toBe('refused');
    expect(eventOf(209)).not.toHaveProperty(['gen_ai.evaluation.score.value']);

    setCases(many(1));
    await evaluate();
    expect(has('.faithgate/evaluations.otlp.jsonl')).toBe(true);
  });
});

describe('settings for the golden set', () => {
  it('are left out when they come from its config, whose other limits hold', async () => {
    const config = [
      'golden: cases',
      'variants: [{name: app, command: exit 1}]',
      'gate-variants: [app]',
      'fields: {query: frage}',
      'accept: {refund: [{claim: a, reason: b}]}',
      'max-regression: 0',
      'min-recall: 0.9',
      'max-refusal-rate: 0',
      'threshold: 0.95',
    ];
    const { reasons, notes } = await (await auditing({ 'faithgate.yml': config.join('\n') })).audit();
    expect([reasons, notes]).toEqual([[expect.stringContaining('below the threshold of 0.95')], []]);
  });

  it('are refused when they are given outright', async () => {
    await expect((await auditing()).audit({ 'max-regression': 0 })).rejects.toThrow(/max-regression .* not apply/);
  });

  it("do not include the fields of a config that is the audit's own", async () => {
    const row = { frage: 'When?', passages: ['It ships today.'], answer: 'It ships today.' };
    const files = { 'audit.yml': 'fields: {query: frage}', 'row.jsonl': jsonl([row]), 'golden/cases.yml': '' };
    const { cases } = await (await auditing(files)).audit({ audit: 'row.jsonl', config: 'audit.yml' });
    expect(cases[0].query).toBe('When?');
  });
});

describe('shards', () => {
  it.each(['all', 7])('of sample: %s, sent as batches, merge into the report of one run', async (sample) => {
    const { audit, evaluate, api, read } = await auditing({
      'traces/3.jsonl': `{"broken\n${jsonl(many(9, (number) => sound(number, { error: 'timed out' })))}`,
    });
    const settings = { sample, 'group-by': 'release', cache: false, threshold: 0 };
    const shard = (index) => audit({ ...settings, shard: `${index}/3`, out: `shards/${index}`, batch: true });
    const shards = await Promise.all([1, 2, 3].map(shard));
    expect([shards.map(({ status }) => status), api.calls.every(({ batched }) => batched)]).toEqual([
      ['skipped', 'skipped', 'skipped'],
      true,
    ]);

    const merged = await evaluate({ merge: 'shards', trend: 'trend.jsonl', batch: true });
    const whole = await audit({ ...settings, trend: 'trend.jsonl' });
    expect([merged.status, merged.audit, merged.cases]).toEqual(['passed', whole.audit, whole.cases]);
    expect(merged.usage.cost_usd).toBeGreaterThan(0);
    // About half: how much of the rubric the direct run reads from the prompt cache depends on its timing.
    expect(merged.usage.cost_usd).toBeLessThan(whole.usage.cost_usd * 0.6);
    expect(read('trend.jsonl').trim().split('\n')).toHaveLength(1);
  });

  it('of different windows are refused', async () => {
    const { audit, evaluate } = await auditing();
    await audit({ judge: 'offline', shard: '1/2', out: 'shards/1', since: '2026-03-01' });
    await audit({ judge: 'offline', shard: '2/2', out: 'shards/2', since: '2026-03-02' });
    await expect(evaluate({ merge: 'shards' })).rejects.toThrow(/window/);
  });

  it('of a window that moves with the clock are refused before they pay', async () => {
    await expect((await auditing()).audit({ shard: '1/2', since: '24h' })).rejects.toThrow(/"24h" is another time/);
  });

  it('of different exports are refused', async () => {
    const { audit, evaluate } = await auditing();
    for (const index of [1, 2])
      await audit({ audit: `traces/${index}.jsonl`, judge: 'offline', shard: `${index}/2`, out: `shards/${index}` });
    await expect(evaluate({ merge: 'shards' })).rejects.toThrow(/in its traces/);
  });

  it('with nothing to judge between them are an error that says why', async () => {
    const { audit, evaluate } = await auditing({ 'bad.jsonl': '{"broken\n' });
    for (const index of [1, 2]) await audit({ audit: 'bad.jsonl', shard: `${index}/2`, out: `shards/${index}` });
    await expect(evaluate({ merge: 'shards' })).rejects.toThrow(/no shard .*\n- .*\(1\)/);
  });
});

it('is a library function', async () => {
  const { cwd, api } = await auditing();
  const report = await audit('traces', { 'anthropic-api-key': API_KEY, 'base-url': api.url, sample: 3 }, { cwd });
  expect(report.audit.judged).toBe(3);
  await expect(audit([], {}, { cwd })).rejects.toThrow(InputError);
  await expect(audit('traces', { since: '2026-03-02', until: '2026-03-02' }, { cwd })).rejects.toThrow(/day after/);
});

it('has an example that needs no key', async () => {
  const { cwd, cli } = await project();
  cpSync(join(ROOT, 'examples/audit'), cwd, { recursive: true });
  const { code, stdout } = await cli(['audit', 'traces.jsonl'], { ANTHROPIC_API_KEY: '' });
  expect([code, stdout]).toEqual([0, expect.stringContaining('have an unsupported claim; 35 of 36 traces judged.')]);
});
