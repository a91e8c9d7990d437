// Measures the gate's statistics on simulated runs, prints the tables of statistics.md, and exits 1 if a required
// figure is missed. It is seeded, so it prints the same tables every time.
import { drawCases, drawRun, seededRandom, truth } from './simulate-scores.js';
import { loadSource, percent, printTable } from './simulation.js';

const TRIALS = 3000;
const SIZES = [15, 40, 100, 500];
const LEAST_POWER = 0.9;
/** The nominal 5%, plus three standard errors of the simulation, since a dozen figures are held against it. */
const MOST_FALSE_FINDINGS = 0.05 + 3 * Math.sqrt((0.05 * 0.95) / TRIALS);

const UNCHANGED = { name: 'none', drop: {} };
const SPREAD = [
  { name: '0.10, spread', drop: { spread: 0.1 }, requiredFrom: 40 },
  { name: '0.05, spread', drop: { spread: 0.05 }, requiredFrom: 100 },
];
const CONCENTRATED = [
  { name: '0.10, concentrated', drop: { concentrated: 0.1 } },
  { name: '0.05, concentrated', drop: { concentrated: 0.05 } },
];

const { meanInterval, pairedTest, SIGNIFICANCE } = await loadSource(
  'gate/statistics/likelihood.js',
  'gate/statistics/paired.js',
);

/** Compares a base with a head on `TRIALS` fresh golden sets, and returns the average of each observation. */
function measure(random, size, base, head) {
  const [before, after] = [truth(base), truth(head)];
  const holds = ([low, high], value) => low <= value && value <= high;
  const totals = {};
  for (let trial = 0; trial < TRIALS; trial++) {
    const cases = drawCases(random, size);
    const [old, now] = [drawRun(random, cases, base), drawRun(random, cases, head)];
    const flips = now.map((score, index) => Number(score < 1) - Number(old[index] < 1));
    const scores = pairedTest(now.map((score, index) => score - old[index]));
    const flawed = pairedTest(flips);
    const observations = {
      worse: scores.p < SIGNIFICANCE && scores.delta < 0,
      better: scores.p < SIGNIFICANCE && scores.delta > 0,
      moreFlawed: flawed.p < SIGNIFICANCE && flawed.delta > 0,
      lessFlawed: flawed.p < SIGNIFICANCE && flawed.delta < 0,
      scoreCovered: holds(meanInterval(now), after.score),
      changeCovered: holds(scores.interval, after.score - before.score),
      flawedCovered: holds(flawed.interval, after.flawed - before.flawed),
      flips: flips.filter((flip) => flip !== 0).length,
      detectable: scores.detectable,
    };
    for (const [name, value] of Object.entries(observations)) totals[name] = (totals[name] ?? 0) + Number(value);
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / TRIALS]));
}

function measureAll(random, base, changes) {
  return changes.flatMap((change) =>
    SIZES.map((size) => ({ change, size, ...measure(random, size, base, { ...base, ...change.drop }) })),
  );
}

function printResults(title, results) {
  printTable(
    title,
    ['True drop', 'Cases', 'Worse', 'Better', 'More flawed', 'Covers score', 'Covers change', 'Covers flawed change'],
    results.map((row) => [
      row.change.name,
      row.size,
      ...[row.worse, row.better, row.moreFlawed, row.scoreCovered, row.changeCovered, row.flawedCovered].map(percent),
    ]),
  );
}

function falseFindings(results) {
  return results
    .filter(({ change }) => change === UNCHANGED)
    .map((row) => ({ size: row.size, rate: Math.max(row.worse + row.better, row.moreFlawed + row.lessFlawed) }))
    .filter(({ rate }) => rate > MOST_FALSE_FINDINGS)
    .map(({ size, rate }) => `${size} unchanged cases differ significantly in ${percent(rate)} of runs`);
}

function missedDrops(results) {
  return results
    .filter(({ change, size, worse }) => size >= (change.requiredFrom ?? Infinity) && worse < LEAST_POWER)
    .map(({ change, size, worse }) => `${size} cases catch a drop of ${change.name}, in ${percent(worse)} of runs`);
}

const random = seededRandom(1);

const typical = measureAll(random, {}, [UNCHANGED, ...SPREAD, ...CONCENTRATED]);
printResults('Typical scores', typical);

printTable(
  'Noise and the detectable difference',
  ['Cases', 'Cases that flip with no change', 'Mean `detectable`', 'A spread drop of that size is caught'],
  typical
    .filter(({ change }) => change === UNCHANGED)
    .map(({ size, flips, detectable }) => {
      const { worse } = measure(random, size, {}, { spread: detectable });
      return [size, flips.toFixed(1), detectable.toFixed(3), percent(worse)];
    }),
);

const erratic = measureAll(random, { refusals: 0.02 }, [UNCHANGED, ...SPREAD]);
printResults('With 2% of answers scoring 0 at random', erratic);

const misses = [...falseFindings([...typical, ...erratic]), ...missedDrops(typical)];
for (const miss of misses) console.error(`Missed: ${miss}.`);
if (misses.length > 0) process.exitCode = 1;
else console.log('Every required figure is met.');
