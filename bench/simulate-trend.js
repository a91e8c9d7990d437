// Measures the audit's test against the trend on simulated days, prints the tables of audit-statistics.md, and
// exits 1 if more than 5% of an unchanged assistant's runs fail. It is seeded, so it prints the same tables every time.
import { seededRandom } from './simulate-scores.js';
import { loadSource, percent, printTable } from './simulation.js';

const TRIALS = 1000;
const DAYS = 20;
const MOST_FALSE_ALARMS = 0.05;

const { changesOf } = await loadSource('gate/trend.ts');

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

/** Adds a day to the history, as an audit with every measure on would, and says whether it fails. */
function audit(history, { answers, rate, wander }) {
  // All-or-nothing marks vary the most that marks can, which is the hardest case for the test.
  const figure = (usual) => ({ mean: 1 - binomial(answers, rateOn(usual, wander)) / answers, answers });
  const entry = {
    judge: 'one',
    answers,
    flawed: binomial(answers, rateOn(rate, wander)),
    figures: { score: figure(0.08), relevance: figure(0.04), citation_accuracy: figure(0.1) },
  };
  const worse = changesOf(entry, history).some(({ verdict }) => verdict === 'worse');
  history.push({ ...entry, worse });
  return worse;
}

/** The share of failed runs on the second day, when one run is all the history, and on all days from then on. */
function falseAlarms(system) {
  const failed = Array(DAYS).fill(0);
  for (let trial = 0; trial < TRIALS; trial++) {
    const history = [];
    for (let day = 0; day < DAYS; day++) failed[day] += Number(audit(history, system));
  }
  return { second: failed[1] / TRIALS, all: failed.reduce((sum, each) => sum + each) / (TRIALS * (DAYS - 1)) };
}

/** The share of histories of two weeks in which a lasting rise fails on its first day, and within three. */
function power(system, rate) {
  const caught = { first: 0, three: 0 };
  for (let trial = 0; trial < TRIALS; trial++) {
    const history = [];
    for (let day = 0; day < 14; day++) audit(history, system);
    const days = [1, 2, 3].map(() => audit(history, { ...system, rate }));
    caught.first += Number(days[0]) / TRIALS;
    caught.three += Number(days.includes(true)) / TRIALS;
  }
  return caught;
}

const whole = (share) => `${Math.round(share * 100)}%`;

const WANDERS = { 'No wander': 0, 'Wander of 10%': 0.1, 'Wander of 20%': 0.2 };
const unchanged = [20, 200, 2000].flatMap((answers) =>
  [0.02, 0.07, 0.3].map((rate) => ({
    answers,
    rate,
    results: Object.values(WANDERS).map((wander) => falseAlarms({ answers, rate, wander })),
  })),
);
printTable(
  'False alarms: the share of all runs that fail, and in brackets of second runs',
  ['Answers', 'True rate', ...Object.keys(WANDERS)],
  unchanged.map(({ answers, rate, results }) => [
    answers,
    whole(rate),
    ...results.map(({ all, second }) => `${percent(all)} (${percent(second)})`),
  ]),
);

const RISES = [0.1, 0.14, 0.21];
printTable(
  'Power: a rise from 7% fails on its first day, and in brackets within three, with a wander of 10%',
  ['Answers', ...RISES.map((rate) => `To ${whole(rate)}`)],
  [50, 200, 1000].map((answers) => {
    const results = RISES.map((rate) => power({ answers, rate: 0.07, wander: 0.1 }, rate));
    return [answers, ...results.map(({ first, three }) => `${whole(first)} (${whole(three)})`)];
  }),
);

const worst = Math.max(...unchanged.flatMap(({ results }) => results.flatMap(({ all, second }) => [all, second])));
if (worst > MOST_FALSE_ALARMS) {
  console.error(`Missed: ${percent(worst)} of an unchanged assistant's runs fail.`);
  process.exitCode = 1;
}
