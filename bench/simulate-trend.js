// Measures the audit's test against the trend on simulated days, prints the tables of audit-statistics.md, and
// exits 1 if more than 5% of an unchanged assistant's runs fail. It is seeded, so it prints the same tables every time.
import { seededRandom } from './simulate-scores.js';
import { loadSource, percent, printTable } from './simulation.js';

const TRIALS = 1000;
const DAYS = 20;
const MOST_FALSE_ALARMS = 0.05;

const { auditFigures, changeIn, figureIn, goodRunsOf, historyOf } = await loadSource(
  'gate/trend/figures.ts',
  'gate/trend/compare.ts',
);

/** An audit with every measure on, and three rules. */
const FIGURES = auditFigures({
  measures: { severity: {}, relevance: {}, citations: {} },
  limits: {},
  judge: { kind: 'claude' },
  cases: [{ rules: ['one', 'two', 'three'].map((name) => ({ name, kind: 'never', text: name })) }],
});

/** The share of requests that count against each figure. A mark is all or nothing, which is the hardest case. */
const USUAL = {
  failed_requests: 0.02,
  empty_retrievals: 0.03,
  refused: 0.1,
  flawed: 0.07,
  score: 0.08,
  relevance: 0.04,
  citation_accuracy: 0.1,
  citation_rate: 0.2,
  'rule:one': 0.01,
  'rule:two': 0.03,
  'rule:three': 0.1,
  unjudged: 0.02,
};

const random = seededRandom(13);
const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** Draws how many of `answers` are hit, by skipping from one hit to the next. */
function binomial(answers, rate) {
  const gap = () => Math.ceil(Math.log(1 - random()) / Math.log(1 - rate));
  let hits = 0;
  for (let at = gap(); at <= answers; at += gap()) hits++;
  return hits;
}

/** A day's true rate: the usual one, with its odds scaled by a log-normal factor whose deviation is `wander`. */
function rateOn(usual, wander) {
  const odds = (usual / (1 - usual)) * Math.exp(wander * normal());
  return odds / (1 + odds);
}

/** Adds a day to the history, and gives the figures in which it fails. Each figure wanders by itself. */
function audit(history, { answers, rates, wander }) {
  const entry = { time: '', judge: 'one', answers, figures: {} };
  for (const { figure, better } of FIGURES) {
    const hits = binomial(answers, rateOn(rates[figure] ?? USUAL[figure], wander));
    if (figure === 'flawed' || figure === 'refused') entry[figure] = hits;
    else entry.figures[figure] = { mean: better === 'lower' ? hits / answers : 1 - hits / answers, answers };
  }
  const worse = FIGURES.filter((row) => {
    const good = goodRunsOf(historyOf(row, entry, history));
    return good.length > 0 && changeIn(row, figureIn(entry, row.figure), good).verdict === 'worse';
  });
  history.push({ ...entry, worse: worse.length > 0 });
  return worse.map(({ figure }) => figure);
}

/** The share of failed runs on the second day, when one run is all the history, and on all days from then on. */
function falseAlarms(system) {
  const failed = Array(DAYS).fill(0);
  for (let trial = 0; trial < TRIALS; trial++) {
    const history = [];
    for (let day = 0; day < DAYS; day++) failed[day] += Number(audit(history, system).length > 0);
  }
  return { second: failed[1] / TRIALS, all: failed.reduce((sum, each) => sum + each) / (TRIALS * (DAYS - 1)) };
}

/** For each rise: the share of histories of two weeks in which its own figure fails on its first day, and within three. */
function power(system, rises) {
  const caught = rises.map(() => ({ first: 0, three: 0 }));
  for (let trial = 0; trial < TRIALS; trial++) {
    const before = [];
    for (let day = 0; day < 14; day++) audit(before, system);
    for (const [index, [figure, rate]] of rises.entries()) {
      const history = [...before];
      const days = [1, 2, 3].map(() => audit(history, { ...system, rates: { [figure]: rate } }).includes(figure));
      caught[index].first += Number(days[0]) / TRIALS;
      caught[index].three += Number(days.includes(true)) / TRIALS;
    }
  }
  return caught;
}

const whole = (share) => `${Math.round(share * 100)}%`;

const WANDERS = { 'No wander': 0, 'Wander of 10%': 0.1, 'Wander of 20%': 0.2 };
const ASSISTANTS = [
  { flawed: 0.02, refused: 0.03 },
  { flawed: 0.07, refused: 0.1 },
  { flawed: 0.3, refused: 0.3 },
];
const unchanged = [20, 200, 2000].flatMap((answers) =>
  ASSISTANTS.map((rates) => ({
    answers,
    rates,
    results: Object.values(WANDERS).map((wander) => falseAlarms({ answers, rates, wander })),
  })),
);
printTable(
  `False alarms, ${FIGURES.length} figures together: the share of all runs that fail, and in brackets of second runs`,
  ['Answers', 'Flawed, refused', ...Object.keys(WANDERS)],
  unchanged.map(({ answers, rates, results }) => [
    answers,
    `${whole(rates.flawed)}, ${whole(rates.refused)}`,
    ...results.map(({ all, second }) => `${percent(all)} (${percent(second)})`),
  ]),
);

const RISES = [
  ...[0.1, 0.14, 0.21].map((rate) => ['flawed', rate]),
  ...[0.2, 0.3, 0.95].map((rate) => ['refused', rate]),
  ...[0.1, 0.2].map((rate) => ['empty_retrievals', rate]),
  ...[0.06, 0.15].map((rate) => ['failed_requests', rate]),
  ...[0.05, 0.15].map((rate) => ['rule:one', rate]),
];
const SAMPLES = [50, 200, 1000];
const caught = SAMPLES.map((answers) => power({ answers, rates: {}, wander: 0.1 }, RISES));
printTable(
  'Power: a lasting rise fails on its first day, and in brackets within three, with a wander of 10%',
  ['Figure', 'Rise', ...SAMPLES.map((answers) => `${answers} answers`)],
  RISES.map(([figure, rate], index) => [
    figure.startsWith('rule:') ? 'A rule' : FIGURES.find((row) => row.figure === figure).title,
    `${whole(USUAL[figure])} to ${whole(rate)}`,
    ...caught.map((results) => `${whole(results[index].first)} (${whole(results[index].three)})`),
  ]),
);

const worst = Math.max(...unchanged.flatMap(({ results }) => results.flatMap(({ all, second }) => [all, second])));
if (worst > MOST_FALSE_ALARMS) {
  console.error(`Missed: ${percent(worst)} of an unchanged assistant's runs fail.`);
  process.exitCode = 1;
}
