import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Export } from '../../src/traces/export.js';
import { openSource } from '../../src/traces/open-export.js';
import { rankOf } from '../../src/traces/rank.js';
import { takeSample } from '../../src/traces/sample.js';
import { folder } from '../support/folder.js';
import { at, gist, lines, llm, PLAIN, read, retriever, span, TIME } from './exports.js';

const range = (length) => Array.from({ length }, (_, number) => number);
const idOf = (number) => `trace-${number}`;
const idsOf = ({ cases }) => cases.map(({ id }) => id);
const lowest = (numbers, size) =>
  numbers
    .map(idOf)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, size);

/** The two spans of each trace are in different files, and in opposite orders. */
const filesOf = (traces, isJudgeable = (_) => true) => ({
  'a.jsonl': lines(range(traces).map((n) => span(3, llm(), { trace_id: idOf(n) }))),
  'b.jsonl': lines(
    range(traces)
      .filter(isJudgeable)
      .reverse()
      .map((n) => span(2, retriever(), { trace_id: idOf(n) })),
  ),
});

async function sourceOf(files) {
  const cwd = folder(files);
  const sources = await Promise.all(Object.keys(files).map((name) => openSource({ name, path: join(cwd, name) })));
  return { cwd, source: new Export(sources, {}) };
}
const sampleOf = (source, options) => takeSample(source, options, { fields: {}, attributes: [] });

it('is the judgeable traces that rank lowest, each with all its spans', async () => {
  const isJudgeable = (n) => n % 3 !== 0;
  const sample = await read(filesOf(900, isJudgeable), { sample: 20 });
  expect(idsOf(sample)).toEqual(lowest(range(900).filter(isJudgeable), 20));
  expect(sample.cases.map(gist)).toEqual(Array(20).fill(PLAIN));
  const examined = lowest(range(900)).indexOf(idsOf(sample).at(-1)) + 1;
  expect(sample).toMatchObject({ traces: 900, examined, skipped: [{ reason: 'no evidence', count: examined - 20 }] });
});

it('is full even when few traces can be judged', async () => {
  const isJudgeable = (n) => n % 150 === 0;
  expect(idsOf(await read(filesOf(1500, isJudgeable), { sample: 8 }))).toEqual(
    lowest(range(1500).filter(isJudgeable), 8),
  );
});

it('is the same however little memory there is', async () => {
  const flags = fc.array(fc.boolean(), { minLength: 10, maxLength: 60 });
  const property = fc.asyncProperty(
    flags,
    fc.constantFrom(1, 5, Infinity),
    fc.integer({ min: 1, max: 20_000 }),
    async (judgeable, size, mostBytes) => {
      const { source } = await sourceOf(filesOf(judgeable.length, (n) => judgeable[n]));
      const { chosen, traces, examined, skipped } = await sampleOf(source, { size, mostBytes });
      expect(chosen.map((each) => each.case.id)).toEqual(
        lowest(
          range(judgeable.length).filter((n) => judgeable[n]),
          size,
        ),
      );
      expect([traces, examined]).toEqual([judgeable.length, chosen.length + (skipped.entries[0]?.count ?? 0)]);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 25 });
});

describe('a rank', () => {
  it("never changes, or users' samples would no longer be cached", () => {
    expect(rankOf('0af7651916cd43dd8448eb211c80319c')).toBe(3550689611152790);
  });

  it.each([
    ['numbers', String],
    ['padded hex', (n) => n.toString(16).padStart(32, '0')],
  ])('favours no part of a run of ids that are %s', (_, name) => {
    const tenths = Array(10).fill(0);
    for (const n of range(50_000)) if (rankOf(name(n)) < 2 ** 53 / 10) tenths[Math.floor(n / 5000)]++;
    // The 99.9th percentile of chi-squared with ten degrees of freedom.
    expect(tenths.reduce((sum, count) => sum + (count - 500) ** 2 / 450, 0)).toBeLessThan(29.6);
  });
});

describe('a window', () => {
  const files = {
    'a.jsonl': lines(
      range(5).map((n) => span(3, llm(), { trace_id: idOf(n), start_time: at(n * 10 + 15), end_time: null })),
    ),
    'b.jsonl': lines(
      range(5).map((n) => span(2, retriever(), { trace_id: idOf(n), start_time: at(n * 10), end_time: null })),
    ),
  };

  it('has the traces that began from since and before until, with their later spans', async () => {
    const sample = await read(files, { since: new Date(at(10)), until: new Date(at(30)) });
    expect([idsOf(sample), sample.traces, sample.cases.map(gist)]).toEqual([lowest([1, 2]), 2, [PLAIN, PLAIN]]);
  });

  it('counts the traces that have no time', async () => {
    const { traces, skipped } = await read({ ...files, 'c.jsonl': lines([PLAIN]) }, { since: new Date(TIME) });
    expect([traces, skipped]).toMatchObject([5, [{ reason: 'no time', count: 1, among: 'export' }]]);
  });

  it('is named when nothing is in it', async () => {
    await expect(read(files, { until: new Date(TIME) })).rejects.toThrow(
      /no traces in the window.*outside the window \(5\)/s,
    );
  });
});

it.each([30, 'all'])('with a size of %s is shared out among shards, whose counts add up', async (sample) => {
  const files = { ...filesOf(120, (n) => n % 4 !== 0), 'c.jsonl': 'broken\n' };
  const whole = await read(files, { sample });
  const shards = await Promise.all([1, 2, 3].map((index) => read(files, { sample, shard: { index, count: 3 } })));
  const totals = (parts) =>
    [
      ({ traces }) => traces,
      ({ examined }) => examined,
      ({ skipped }) => skipped.reduce((sum, { count }) => sum + count, 0),
    ].map((figure) => parts.reduce((sum, part) => sum + figure(part), 0));
  expect(shards.flatMap(idsOf).sort()).toEqual(idsOf(whole).sort());
  expect(totals(shards)).toEqual(totals([whole]));
  expect(shards.map(({ cases, fingerprint }) => [cases.length > 0, fingerprint])).toEqual(
    Array(3).fill([true, whole.fingerprint]),
  );
  expect((await read(filesOf(121), { sample })).fingerprint).not.toBe(whole.fingerprint);
});

it('leaves out what an exporter appends meanwhile, and stops when a file is replaced', async () => {
  const { cwd, source } = await sourceOf(filesOf(3));
  appendFileSync(join(cwd, 'a.jsonl'), lines([PLAIN]));
  expect((await sampleOf(source, { size: 5 })).traces).toBe(3);
  writeFileSync(join(cwd, 'a.jsonl'), '');
  await expect(sampleOf(source, { size: 5 })).rejects.toThrow('a.jsonl: changed while it was being read.');
});
