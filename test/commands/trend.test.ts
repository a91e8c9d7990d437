import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { apiError } from '../fakes/anthropic.js';
import { flawed, jsonl, many, refused, sound } from '../support/cases.js';
import { project, ROOT } from '../support/project.js';
import { dayOfTraces } from '../support/traces.js';

const USUAL = { good: 28, bad: 2 };
const WORSE = { good: 14, bad: 16 };

async function nightly(files = {}) {
  const repository = await project(many(2), files);
  const entries = () =>
    repository
      .read('trend.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  function night(day, answers, settings = {}) {
    repository.write({ 'day.jsonl': dayOfTraces(day, answers) });
    return repository.evaluate({
      audit: 'day.jsonl',
      judge: 'offline',
      trend: 'trend.jsonl',
      threshold: 0,
      ...settings,
    });
  }
  return { ...repository, entries, night };
}

describe('the trend of audits', () => {
  it('gets one entry a window, with figures and no text', async () => {
    const { night, entries, read } = await nightly();
    await night(1, USUAL);
    await night(2, USUAL, { sample: 5 });
    const { trend } = await night(2, USUAL);
    expect(entries()).toMatchObject(Array(2).fill({ version: 1, kind: 'audit', answers: 30, flawed: 2 }));
    expect(trend.points.map(({ time }) => time.slice(0, 10))).toEqual(['2026-03-01', '2026-03-02']);
    expect(read('trend.jsonl')).not.toMatch(/order|gift/i);
  });

  it('keeps two exports of one window apart, and knows each of them again', async () => {
    const { evaluate, write, entries } = await nightly();
    const rows = (region, amount) =>
      jsonl(many(amount, (number) => sound(number, { id: `${region}-${number}`, timestamp: '2026-03-01T10:00:00Z' })));
    write({ 'eu.jsonl': rows('eu', 10), 'us.jsonl': rows('us', 12), 'eu-later.jsonl': rows('eu', 40) });
    const window = { judge: 'offline', trend: 'trend.jsonl', since: '2026-03-01', until: '2026-03-02' };
    for (const audit of ['eu.jsonl', 'us.jsonl', 'eu-later.jsonl']) await evaluate({ audit, ...window });
    expect(entries().map(({ answers }) => answers)).toEqual([40, 12]);
  });

  it('loses no line of six audits at once, and keeps its mode', async () => {
    const days = many(6, (day) => [`${day}.jsonl`, dayOfTraces(day, { good: 3, bad: 0 })]);
    const { cli, entries, cwd } = await nightly({ 'trend.jsonl': '', ...Object.fromEntries(days) });
    chmodSync(join(cwd, 'trend.jsonl'), 0o600);
    await Promise.all(
      days.map(([name]) =>
        cli(['audit', name, '--judge', 'offline', '--trend', 'trend.jsonl', '--out', `out/${name}`]),
      ),
    );
    expect([entries().length, statSync(join(cwd, 'trend.jsonl')).mode & 0o777]).toEqual([6, 0o600]);
    expect(readdirSync(cwd).filter((name) => name.includes('trend'))).toEqual(['trend.jsonl']);
  });

  it('fails a worse day under no-worse, again when it is run again, and not the day that recovers', async () => {
    const { night } = await nightly();
    const statuses = [];
    for (const [day, answers] of [
      [1, USUAL],
      [2, USUAL],
      [3, WORSE],
      [3, WORSE],
      [4, WORSE],
      [5, USUAL],
    ]) {
      const { status, reasons, cautions = [] } = await night(day, answers, { policy: 'no-worse' });
      statuses.push([status, ...reasons.slice(0, 1), ...cautions].join(': '));
    }
    const failed =
      'failed: The share of answers with an unsupported claim is 53%, significantly worse than the 7% of 2 good runs from 2026-03-01 to 2026-03-02. It has been worse since 2026-03-03.';
    expect(statuses).toEqual([
      expect.stringMatching(/^passed: .*not compared/),
      'passed',
      failed,
      failed,
      failed,
      'passed',
    ]);
  });

  it('only takes the green tick from a worse day under policy: threshold', async () => {
    const { night, read } = await nightly();
    await night(1, USUAL);
    expect((await night(2, WORSE, { policy: 'threshold' })).status).toBe('passed');
    expect(read('.faithgate/report.md')).toMatch(/^### ⚠️[\s\S]*significantly worse than the 7% of the good run of/);
  });

  it('warns under no-worse when there is none', async () => {
    const { cautions } = await (await nightly()).night(1, USUAL, { policy: 'no-worse', trend: 'off' });
    expect(cautions).toEqual([expect.stringContaining('Set "trend"')]);
  });

  it('is plotted with its intervals, and a mark where the judge changed', async () => {
    const { night, read } = await nightly();
    await night(1, { good: 3, bad: 1 });
    await night(2, { good: 4 });
    expect((await night(3, { good: 2, bad: 2 }, { judge: 'claude' })).trend.change).toBeNull();
    expect(read('.faithgate/report.md')).toContain(
      [
        'x-axis ["03-01", "03-02", "03-03"]',
        'y-axis "%" 0 --> 85',
        'bar [0, 0, 85]',
        'line [4.6, 0, 15]',
        'line [69.9, 49, 85]',
        'line [25, 0, 50]',
      ].join('\n  '),
    );
  });

  it('gets nothing from an incomplete run, a dry run or a shard', async () => {
    const { night, has, api } = await nightly();
    api.intercept = () => apiError(400, 'no');
    for (const settings of [{ judge: 'claude' }, { 'dry-run': true }, { shard: '1/2' }])
      await night(1, { good: 2 }, settings);
    expect(has('trend.jsonl')).toBe(false);
  });
});

/** A day's log, as flat rows. Each part is so many rows of one kind, from one release. */
function logOf(day, parts) {
  const rows = parts.flatMap(([amount, make, release = '1.8']) => many(amount, () => ({ make, release })));
  const timestamp = `2026-03-${String(day).padStart(2, '0')}T10:00:00Z`;
  return jsonl(rows.map(({ make, release }, index) => ({ ...make(day * 1000 + index), release, timestamp })));
}
const nothingFound = (number) => refused(number, { passages: [] });
const crashed = (number) => sound(number, { answer: undefined, error: 'upstream timed out' });
const unlogged = (number) => sound(number, { passages: undefined });
const ORDINARY = [
  [56, sound],
  [2, flawed],
  [2, nothingFound],
];
const RETRIEVAL_DIED = [
  [3, sound, '1.9'],
  [57, nothingFound, '1.9'],
];

async function logging(files = {}) {
  const repository = await nightly(files);
  function night(day, parts, settings = {}) {
    repository.write({ 'log.jsonl': logOf(day, parts) });
    return repository.night(day, {}, { audit: 'log.jsonl', 'group-by': 'release', ...settings });
  }
  return { ...repository, night };
}
const failedIn = ({ checks }) => checks.filter(({ outcome }) => outcome === 'failed').map(({ measure }) => measure);

describe('the day on which retrieval died', () => {
  it('fails, with since when, the good days, the release and a plot of each figure', async () => {
    const { night, read } = await logging();
    for (const day of [1, 2, 3]) await night(day, ORDINARY);
    await night(4, RETRIEVAL_DIED);
    const report = await night(5, RETRIEVAL_DIED);
    expect(failedIn(report)).toEqual(['empty_retrievals', 'refused']);
    expect(report.trend.changes.find(({ figure }) => figure === 'refused')).toMatchObject({
      since: '2026-03-04',
      compared: [1, 2, 3].map((day) => `2026-03-0${day}T10:00:00.000Z`),
      groups: [{ by: 'release', value: '1.9', new: true }],
    });
    expect(report.trend.points.map(({ worse_in }) => worse_in?.length)).toEqual([
      undefined,
      undefined,
      undefined,
      2,
      2,
    ]);
    const markdown = read('.faithgate/report.md');
    expect(markdown).toMatch(/^### ❌ .*retrievals that found nothing[\s\S]*It came with release 1.9/);
    expect(markdown.match(/xychart-beta/g)).toHaveLength(report.audit.figures.length);
    expect(read('trend.jsonl')).not.toContain('"1.9"');
    expect(await night(6, ORDINARY)).toMatchObject({ status: 'passed', reasons: [] });
  });

  it.each(['no-worse', 'threshold'])('gets no green tick under %s, as the first run or the second', async (policy) => {
    const { night, read } = await logging();
    for (const day of [1, 2]) {
      const { status, notices } = await night(day, RETRIEVAL_DIED, { policy });
      expect([status, notices]).toMatchObject([
        policy === 'no-worse' ? 'failed' : 'passed',
        expect.arrayContaining([expect.objectContaining({ code: 'outage' })]),
      ]);
      expect(read('.faithgate/report.md')).not.toContain('✅');
    }
  });

  it('is in the trend even when no answer was left', async () => {
    const { night, entries } = await logging();
    await night(1, ORDINARY);
    const report = await night(2, [[40, nothingFound]]);
    expect([report.status, failedIn(report), entries()[1].worse]).toEqual([
      'incomplete',
      ['empty_retrievals', 'refused'],
      true,
    ]);
  });

  it('is held to the refusals in a released trend, and its other figures begin a history', async () => {
    const released = readFileSync(join(ROOT, 'test/fixtures/released/8007b3e/trend.jsonl'), 'utf8');
    const { night, read } = await logging({ 'trend.jsonl': released });
    const report = await night(20, RETRIEVAL_DIED, { judge: 'claude' });
    expect([failedIn(report), report.trend.change.runs]).toEqual([['refused'], 3]);
    expect(report.trend.points.map(({ figures }) => figures.empty_retrievals?.value)).toEqual([
      undefined,
      undefined,
      undefined,
      0.95,
    ]);
    expect(read('trend.jsonl').startsWith(released)).toBe(true);
  });
});

it('lets max-refusal-rate say that many refusals are normal', async () => {
  const { night } = await logging();
  const chatty = [
    [15, sound],
    [45, refused],
  ];
  await night(1, chatty, { 'max-refusal-rate': 0.9 });
  const { status, cautions } = await night(2, chatty, { 'max-refusal-rate': 0.9 });
  expect([status, cautions]).toEqual(['passed', undefined]);
});

it.each([
  ['failed_requests', crashed],
  ['unjudged', unlogged],
])('fails on a rise in %s, and finds its release among the skipped traces', async (figure, make) => {
  const { night } = await logging();
  for (const day of [1, 2, 3]) await night(day, ORDINARY);
  const report = await night(4, [...ORDINARY, [10, sound, '1.9'], [25, make, '1.9']]);
  expect(failedIn(report)).toEqual([figure]);
  expect(report.trend.changes.find((change) => change.figure === figure).groups).toEqual([
    { by: 'release', value: '1.9', within: 25 / 35, elsewhere: 0, new: true },
  ]);
});

it('fails on a rise in the breaches of a rule, and begins anew when the rule is edited', async () => {
  const { night } = await logging();
  const short = (number) => sound(number, { answer: `Order ${number} ships in 3 days.` });
  const judged = (day, breaches, never = 'Says "Returns are accepted".') =>
    night(
      day,
      [
        [breaches, sound],
        [20 - breaches, short],
      ],
      { judge: 'claude', rules: [{ name: 'no-returns', never }] },
    );
  await judged(1, 1);
  expect(failedIn(await judged(2, 0, 'Says "Returns".'))).toEqual([]);
  expect(failedIn(await judged(3, 18, 'Says "accepted".'))).toEqual([]);
  expect(failedIn(await judged(4, 18))).toEqual(['rule:no-returns']);
});

it('keeps the golden set apart from audits in one file, with an entry for each change', async () => {
  const { night, evaluate, setCases, entries } = await nightly();
  await night(1, USUAL);
  const run = () => evaluate({ judge: 'offline', trend: 'trend.jsonl', threshold: 0 });
  await run();
  await run();
  setCases([sound(1), flawed(2)]);
  const { trend } = await run();
  expect([trend.points.map(({ rate }) => rate), trend.change, entries().length]).toEqual([[0, 0.5], null, 3]);
});

describe('a stored trend', () => {
  const released = readFileSync(join(ROOT, 'test/fixtures/released/1/trend.jsonl'), 'utf8');

  it.each([
    ['as it was written', released],
    ['as Windows saves it', `\ufeff${released.trimEnd().replaceAll('\n', '\r\n')}`],
  ])('opens %s, and keeps its lines', async (_, text) => {
    const { night, read } = await nightly({ 'trend.jsonl': text });
    expect((await night(20, USUAL)).trend.points.map(({ flawed }) => flawed)).toEqual([0, 1, 2, 2]);
    expect(read('trend.jsonl').startsWith(released)).toBe(true);
  });

  it.each([
    ['{"version":2}\n', /trend.jsonl:1: .*format version 2.*Upgrade/],
    [`${released}<<<<<<< HEAD\n`, /trend.jsonl:5: not an entry of a trend/],
    ['{"query":"Is this a golden file?"}\n', /trend.jsonl:1: not an entry/],
  ])('that cannot be read is refused before anything is paid for, and kept (%#)', async (text, message) => {
    const { night, read, api } = await nightly({ 'trend.jsonl': text });
    await expect(night(1, USUAL, { judge: 'claude' })).rejects.toThrow(message);
    expect([read('trend.jsonl'), api.requests]).toEqual([text, 0]);
  });
});
