import { describe, expect, it } from 'vitest';
import { changesOf } from '../../src/gate/trend/changes.js';
import { auditFigures, requestsOf } from '../../src/gate/trend/figures.js';
import { groupTotals } from '../../src/gate/trend/groups.js';
import { placeEntry } from '../../src/gate/trend/place.js';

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

const FIGURES = auditFigures({
  measures: { relevance: { model: null, rubric: 'a' } },
  limits: { refusals: 'exclude' },
  judge: { kind: 'claude' },
  cases: [{ rules: [{ name: 'no-promises', kind: 'never', text: 'Promises a refund.' }] }],
});
const NO_SAMPLE = { requests: [], groupBy: [], keyOf: (value) => value };
const changes = (now, earlier, sample = {}) => changesOf(FIGURES, { ...NO_SAMPLE, ...sample, entry: now }, earlier);
const changeIn = (key, ...rest: Parameters<typeof changes>) => changes(...rest).find(({ figure }) => figure === key);

describe('the test against recent runs', () => {
  const verdict = (now, earlier, figure = 'flawed') => changeIn(figure, now, earlier)?.verdict;
  const bad = { flawed: 50, worse: true };

  it('tells worse from better and from noise', () => {
    expect([50, 18, 1].map((flawed) => verdict(entry(999, { flawed }), days(7)))).toEqual([
      'worse',
      'unclear',
      'better',
    ]);
  });

  it('holds a lasting regression to all the good days, until it has filled the recent runs', () => {
    const after = (badDays) => changeIn('flawed', entry(999, bad), [...days(14), ...days(badDays, bad, 15)]);
    expect([after(13), after(14)]).toMatchObject([{ verdict: 'worse', runs: 14 }, { verdict: 'unclear' }]);
  });

  it('keeps to a new normal once it has passed', () => {
    const earlier = [...days(14), ...days(14, bad, 15), ...days(1, { flawed: 50 }, 29)];
    expect(changeIn('flawed', entry(999, bad), earlier)).toMatchObject({ verdict: 'unclear', before: 0.25 });
  });

  it('does not let one outage hide the next', () => {
    const earlier = [...days(6), ...days(1, { refused: 190, worse: true }, 7), ...days(6, {}, 8)];
    expect(changeIn('refused', entry(999, { refused: 40 }), earlier)).toMatchObject({ verdict: 'worse', runs: 12 });
  });

  it('compares across a change of judge only what no judge decides', () => {
    const failed = (mean) => ({ figures: { failed_requests: { mean, answers: 200 } } });
    expect(changes(entry(999, { ...bad, ...failed(0.3), judge: 'two' }), days(7, failed(0.01)))).toMatchObject([
      { figure: 'failed_requests', verdict: 'worse' },
    ]);
  });

  it('tests a measure against the runs that took it the same way', () => {
    const relevance = (mean, rubric = 'a') => ({ figures: { relevance: { mean, answers: 200, rubric } } });
    const verdictOf = (rubric) => verdict(entry(999, relevance(0.6, rubric)), days(7, relevance(0.95)), 'relevance');
    expect([verdictOf('a'), verdictOf('b')]).toEqual(['worse', undefined]);
  });

  it('shares out less than the whole allowance of false alarms', () => {
    expect(FIGURES.reduce((sum, { allowance }) => sum + allowance, 0)).toBeLessThan(1);
  });
});

/** An audit made of parts, each of so many answers and flaws, on a day and with attributes. */
function audited(hours, parts, length = 24) {
  const answers = parts.flatMap(({ of, flawed, day = at(hours - 1), ...attributes }) =>
    Array.from({ length: of }, (_, index) => ({ isFlawed: index < flawed, time: day, attributes })),
  );
  const requests = requestsOf(
    answers.map(({ time, attributes }, id) => ({ id, passages: [{ text: 'x' }], trace: { time, attributes } })),
    answers.map(({ isFlawed }) => ({ status: 'judged', samples: [{ flawed: isFlawed, score: 1 }] })),
  );
  const sample = { ...NO_SAMPLE, requests, groupBy: ['release'] };
  const counts = { answers: answers.length, flawed: answers.filter(({ isFlawed }) => isFlawed).length };
  return { sample, entry: entry(hours, { length, ...counts, groups: groupTotals(FIGURES, sample) }) };
}

describe('since when', () => {
  it('is the first day of this run, unless the figures point elsewhere', () => {
    expect(changeIn('flawed', entry(8 * 24, { flawed: 50 }), days(7)).since).toBe('2026-03-08');
  });

  it('stays the day that the first bad run found', () => {
    const first = days(1, { flawed: 50, worse: true, worse_since: { flawed: '2026-03-08' } }, 8);
    expect(changeIn('flawed', entry(9 * 24, { flawed: 150 }), [...days(7), ...first]).since).toBe('2026-03-08');
  });

  it('goes back to days that passed with the change in them, and does not count those as good', () => {
    const { entry: now, sample } = audited(13 * 24, [{ of: 200, flawed: 36 }]);
    const change = changeIn('flawed', now, [...days(10), ...days(2, { flawed: 29 }, 11)], sample);
    expect(change).toMatchObject({ since: '2026-03-11', runs: 10, before: expect.closeTo(0.07) });
  });

  it('is a day within a weekly audit', () => {
    const week = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ of: 30, flawed: day < 4 ? 2 : 15, day: at((14 + day) * 24) }));
    const { entry: now, sample } = audited(21 * 24, week, 7 * 24);
    const weeks = [7, 14].map((day) => entry(day * 24, { length: 7 * 24 }));
    expect(changeIn('flawed', now, weeks, sample).since).toBe('2026-03-19');
  });
});

describe('the group that explains a change', () => {
  function groups(before, now) {
    const { entry: run, sample } = audited(999, now);
    const earlier = [1, 2, 3, 4, 5].map((day) => audited(day * 24, before).entry);
    return changeIn('flawed', run, earlier, sample).groups;
  }
  const part = (release, of, flawed) => ({ release, of, flawed });
  const steady = [part('a', 100, 7), part('b', 100, 7)];

  it('is the one that got worse alone', () => {
    expect(groups(steady, [part('a', 100, 8), part('b', 100, 45)])).toEqual([
      { by: 'release', value: 'b', within: 0.45, elsewhere: 0.08, new: false },
    ]);
  });

  it('is a new one that has taken over', () => {
    expect(groups(steady, [part('c', 200, 60)])).toMatchObject([{ value: 'c', elsewhere: null, new: true }]);
  });

  it.each([
    ['all got worse', steady, [part('a', 100, 28), part('b', 100, 33)]],
    ['the only group is an old one', [part('a', 200, 14)], [part('a', 200, 60)]],
    ['a new one is no worse than the old', steady, [part('a', 100, 30), part('c', 100, 33)]],
    [
      'one was always worse, and all rose',
      [part('a', 800, 0), part('b', 200, 100)],
      [part('a', 800, 96), part('b', 200, 124)],
    ],
  ])('is none when %s', (_, before, now) => {
    expect(groups(before, now)).toEqual([]);
  });
});
