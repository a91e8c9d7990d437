import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Ledger } from '../src/claude/batch/ledger.js';
import { replySchema } from '../src/claude/reply.js';
import { Store } from '../src/claude/store.js';
import { readReport } from '../src/commands/read-report.js';
import * as library from '../src/index.js';
import { silentLog } from '../src/text/log.js';
import { project, ROOT } from './support/project.js';

describe('what users stored with format 1', () => {
  const stored = join(ROOT, 'test/fixtures/released/1');
  const json = (name) => JSON.parse(readFileSync(join(stored, name), 'utf8'));

  async function copy() {
    const repository = await project();
    cpSync(stored, repository.cwd, { recursive: true });
    return repository;
  }

  it.each(['report.json', 'shard.json'])('%s opens whole', (name) => {
    expect(readReport(name, stored)).toMatchObject(json(name));
  });

  it('a shard still merges', async () => {
    const report = await (await copy()).evaluate({ merge: 'shard.json' });
    expect([report.status, report.variants.map(({ score }) => score)]).toEqual(['passed', [1, 0]]);
  });

  it('a config and a golden set give the same cases, ids and limits', async () => {
    const { cases, limits } = json('report.json');
    expect(await (await copy()).evaluate({ judge: 'offline' })).toMatchObject({ cases, limits, status: 'passed' });
  });

  it("a cache entry and a pending batch's note are read", () => {
    const store = new Store(join(stored, 'cache'), silentLog);
    const [note, entry] = [true, false].map((isNote) =>
      store.names().find((name) => name.startsWith('batch-') === isNote),
    );
    expect(store.read(entry, replySchema)).toMatchObject(json(`cache/v1/${entry}.json`).value);
    expect(new Ledger(store).claim(json(`cache/v1/${note}.json`).value.requests[0].key)).toEqual({
      id: 'msgbatch_1',
      ask: 1,
    });
  });
});

// A cache key is a hash of the request as JSON, so even a reordered property would make every user pay again.
describe('a run that was paid for with format 1', () => {
  const stored = join(ROOT, 'test/fixtures/released/1/paid-run');
  const base = JSON.parse(readFileSync(join(stored, 'base.json'), 'utf8'));

  /** Keys cover the API's address, so this is the one that the cache was filled from. With no key, a miss is an error. */
  async function withoutKey(settings) {
    const { cwd } = await project();
    cpSync(stored, cwd, { recursive: true });
    const fixed = { 'base-url': 'http://127.0.0.1:47913', 'cache-dir': 'cache', policy: 'threshold', flaws: 'any' };
    const evaluate = (more) => library.evaluate({ ...fixed, ...more }, { cwd });
    return { report: await evaluate(settings), evaluate };
  }

  it('supplies every answer and verdict from its cache, and serves as the base', async () => {
    const { report } = await withoutKey({ 'base-report': 'base.json' });
    expect(report).toMatchObject({
      status: 'passed',
      judge: base.judge,
      variants: base.variants,
      cases: base.cases,
      base: { status: 'compared', added: [], removed: [], loosened: [] },
      usage: { requests: 0, cached: base.usage.requests + base.usage.cached },
    });
    expect(report.comparisons.filter(({ against }) => against === 'base').map(({ delta }) => delta)).toEqual([0, 0, 0]);
  });

  it('supplies verdicts that were reached with thinking, repeats and another model', async () => {
    const settings = { variants: 'recorded', thinking: true, repeats: 2, 'judge-model': 'claude-haiku-4-5' };
    expect((await withoutKey(settings)).report.usage).toMatchObject({ requests: 0, cached: 8 });
  });

  it('has shards that merge with each other', async () => {
    const { report } = await withoutKey({ merge: ['shard-1.json', 'shard-2.json'] });
    expect(report).toMatchObject({ status: 'passed', variants: base.variants, cases: base.cases });
  });
});

describe('what users stored with 8007b3e', () => {
  const stored = join(ROOT, 'test/fixtures/released/8007b3e');
  const text = (name) => readFileSync(join(stored, name), 'utf8');
  const json = (name) => JSON.parse(text(name));
  /** With no key, a request that the cache lacks is an error. */
  const FROM_CACHE = { 'base-url': 'http://127.0.0.1:47913', 'cache-dir': 'cache' };
  /** That release gave a mark of 0 to an answer that cites nothing, which now has none. */
  const marksOf = (measures = {}) =>
    Object.fromEntries(Object.entries(measures).filter(([, { items }]) => items.length > 0));
  const judgements = ({ variants }) =>
    variants.map(({ name, score, cases }) => ({
      name,
      score,
      cases: cases.map(({ id, status, answer, claims, measures }) => ({
        id,
        status,
        answer,
        claims,
        marks: marksOf(measures),
      })),
    }));

  async function copy() {
    const repository = await project();
    cpSync(stored, repository.cwd, { recursive: true });
    return repository;
  }

  it.each(['base.json', 'gate.json', 'audit.json'])('%s opens whole', (name) => {
    expect(readReport(name, stored)).toMatchObject(json(name));
  });

  it('the config, the cache and the base give the same failure, with every measure and no request', async () => {
    const { cwd, read, write } = await copy();
    // An acceptance was a part of its case's request, and no longer is. Confirming a fault asks new questions too.
    const [file] = readdirSync(join(cwd, 'golden'));
    write({
      [`golden/${file}`]: read(`golden/${file}`).replace(/ {2}- id: support-hours.*?(?= {2}- id:)/s, '\n'.repeat(4)),
    });
    const settings = { ...FROM_CACHE, 'base-report': 'base.json', policy: 'threshold' };
    const report = await library.evaluate(settings, { cwd });
    const gate = json('gate.json');
    for (const each of [gate, ...gate.variants]) each.cases = each.cases.filter(({ id }) => id !== 'support-hours');
    const { cases, judge, measures } = gate;
    measures.citations.rubric = expect.stringContaining(measures.citations.rubric);
    expect(report).toMatchObject({ status: 'failed', cases, judge, measures, usage: { requests: 0 } });
    expect(report.base).toMatchObject({ status: 'compared', added: [], removed: ['support-hours'] });
    expect(judgements(report).map(({ cases }) => cases)).toMatchObject(judgements(gate).map(({ cases }) => cases));
  });

  it('an audit replays with no request, and takes the place of its own line in the trend', async () => {
    const { cwd, read } = await copy();
    const window = { config: 'audit.yml', since: '2026-03-04', until: '2026-03-05' };
    const report = await library.audit(['traces.jsonl'], { ...FROM_CACHE, ...window }, { cwd });
    expect(report).toMatchObject({ status: 'passed', usage: { requests: 0 } });
    expect(judgements(report)).toMatchObject(judgements(json('audit.json')));
    const [before, after] = [text('trend.jsonl'), read('trend.jsonl')].map((lines) => lines.trim().split('\n'));
    expect(after.slice(0, -1)).toEqual(before.slice(0, -1));
    expect(JSON.parse(after.at(-1))).toMatchObject({ answers: 6, flawed: 1, judge: JSON.parse(before.at(-1)).judge });
  });

  it('the cache gives the same generated cases', async () => {
    const { cli, read } = await copy();
    const env = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: FROM_CACHE['base-url'] };
    await cli(['generate', 'docs', '--cases', '2', '--to', 'again.yml', '--cache-dir', 'cache'], env);
    expect(read('again.yml')).toBe(text('generated.yml'));
  });
});

it('keeps the released exports', () => {
  expect(Object.keys(library)).toEqual(
    expect.arrayContaining(['evaluate', 'FaithfulnessJudge', 'FaithfulnessResult', 'InputError', 'JudgeError', 'main']),
  );
});
