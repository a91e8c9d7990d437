import { describe, expect, it } from 'vitest';
import { changesOf, placeEntry } from '../../src/gate/trend.js';

const HOUR = 3_600_000;
const at = (hours) => new Date(Date.UTC(2026, 2, 1) + hours * HOUR).toISOString();

/** An audit of the `length` hours before `hours`. */
function entry(hours, { length = 24, window = {}, ...more } = {} as Record<string, never>) {
  const covered = { key: `key-${hours}`, traces: 1000, since: null, until: null, earliest: at(hours - length) };
  const figures = { answers: 200, flawed: 14, refused: 0, figures: {}, worse: false };
  return {
    version: 1,
    kind: 'audit',
    time: at(hours),
    judge: 'one',
    ...figures,
    window: { ...covered, ...window },
    ...more,
  };
}
const lastHours = (hours, length = 24) => entry(hours, { length, window: { since: at(hours - length) } });
const days = (count, more = {}, first = 1) =>
  Array.from({ length: count }, (_, day) => entry((first + day) * 24, more));

describe('the same window', () => {
  const named = { since: at(0), until: at(24) };

  it.each([
    ['an open window later that day', entry(30, { window: { since: at(0) } }), entry(40, { window: { since: at(0) } })],
    ['the same export', entry(24), entry(23, { length: 9, window: { key: 'key-24' } })],
    [
      'the same dates, with late traces',
      entry(12, { window: named }),
      entry(23, { window: { ...named, traces: 1200 } }),
    ],
    ['24h, started again an hour later', lastHours(24), lastHours(25)],
  ])('is %s', (_, first, second) => {
    expect(placeEntry([first], second)).toMatchObject({ replaces: first, earlier: [] });
  });

  it.each([
    ['the next day', lastHours(24), lastHours(48)],
    ['30d, a day later', lastHours(720, 720), lastHours(744, 720)],
    ['other traces of the same hours', entry(24), entry(24, { window: { key: 'other' } })],
  ])('is not %s', (_, first, second) => {
    expect(placeEntry([first], second)).toMatchObject({ replaces: undefined, earlier: [first] });
  });

  it('does not slide along with a job that runs every hour', () => {
    const stored = [];
    for (let hour = 24; hour < 48; hour++) {
      const { entry: placed, replaces } = placeEntry(stored, lastHours(hour));
      stored.splice(replaces ? -1 : stored.length, 1, placed);
    }
    expect(stored).toHaveLength(8);
  });
});

it('holds a run only against earlier ones of its kind', () => {
  const stored = [entry(24), entry(48, { kind: 'golden' }), entry(96)];
  expect(placeEntry(stored, entry(72)).earlier).toEqual([stored[0]]);
});

describe('the test against recent runs', () => {
  const verdicts = (now, earlier) => changesOf(now, earlier).map(({ figure, verdict }) => `${figure} ${verdict}`);
  const bad = { flawed: 50, worse: true };

  it('tells worse from better and from noise', () => {
    const verdictAt = (flawed) => verdicts(entry(999, { flawed }), days(7));
    expect([50, 18, 1].flatMap(verdictAt)).toEqual(['flawed worse', 'flawed unclear', 'flawed better']);
  });

  it('keeps failing a lasting regression, until it has filled the recent runs', () => {
    const after = (badDays) => verdicts(entry(999, bad), [...days(14), ...days(badDays, bad, 15)]);
    expect([after(10), after(14)]).toEqual([['flawed worse'], ['flawed unclear']]);
  });

  it('compares nothing across a change of judge', () => {
    expect(verdicts(entry(999, { ...bad, judge: 'two' }), days(7))).toEqual([]);
  });

  it('tests a measure against the runs that took it the same way', () => {
    const relevance = (mean, rubric = 'a') => ({ figures: { relevance: { mean, answers: 200, rubric } } });
    const earlier = days(7, relevance(0.95));
    expect(verdicts(entry(999, relevance(0.6)), earlier)).toEqual(['flawed unclear', 'relevance worse']);
    expect(verdicts(entry(999, relevance(0.6, 'b')), earlier)).toEqual(['flawed unclear']);
  });
});
