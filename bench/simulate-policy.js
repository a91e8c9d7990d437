// Measures the tests of sums on simulated pull requests, with every measure on, through the real decision. It prints
// the table of statistics.md, and exits 1 if a required figure is missed. It is seeded.
import { drawCases, MEAN_EXTRA_CLAIMS, poisson, seededRandom } from './simulate-scores.js';
import { loadSource, percent, printTable } from './simulation.js';

const TRIALS = Number(process.env.TRIALS ?? 1000);
const MOST_FALSE_FAILS = 0.05;
const LEAST_POWER = 0.95;
const FACTS = 3;

/** Chances, for each answer drawn afresh. */
const USUAL = {
  refusal: 0.01,
  offTopic: 0.03,
  factMissed: 0.15,
  miscited: 0.1,
  missed: 0.05,
  serious: 0.5,
  falseAlarm: 0,
};
/** A judge that flags sound claims at random, in about two sound answers of five. */
const HARSH = { ...USUAL, refusal: 0.02, falseAlarm: 0.06 };
const FALSE_ALARM_IS_SERIOUS = 0.4;

const INVENTED = { verdict: 'unsupported', severity: 'serious' };
const invents = (answer) => ({ ...answer, claims: [...answer.claims, INVENTED] });
const CHANGES = {
  'Every answer gains an invented claim': invents,
  'Two answers in five do': (answer, index) => (index % 5 < 2 ? invents(answer) : answer),
  'Answers shrink to one sentence': (answer) => ({
    ...answer,
    claims: answer.claims.slice(0, 1),
    facts: Math.min(1, answer.facts),
  }),
  'The bot answers another question': (answer) => ({ ...answer, facts: 0, relevant: false }),
  'Citations name the wrong passage': (answer) => ({ ...answer, miscited: 0.9 }),
  'Citations name no passage': (answer) => ({ ...answer, miscited: 1 }),
  'Recall falls to 0': (answer) => ({ ...answer, hit: false }),
};

const { combineRepeats, compareWithBase, decide, limitsSchema, meetsLimits, summarise, USUAL_CLAIM_DROP } =
  await loadSource(
    'gate/compare.js',
    'gate/decide.js',
    'gate/rules/limits.js',
    'gate/summary.js',
    'gate/worsening.js',
    'model/limits.js',
    'run/combine-repeats.js',
  );
// With no threshold, only the comparison can fail a run.
const limits = limitsSchema.parse({ policy: 'no-worse', threshold: 0, 'max-claim-drop': USUAL_CLAIM_DROP });
const random = seededRandom(2);
const happens = (chance) => random() < chance;
const times = (count, draw) => Array.from({ length: count }, draw);

function drawClaim(risk, noise) {
  const flagged = (serious) => ({ verdict: 'unsupported', severity: happens(serious) ? 'serious' : 'minor' });
  if (happens(risk)) return flagged(noise.serious);
  return happens(noise.falseAlarm) ? flagged(FALSE_ALARM_IS_SERIOUS) : { verdict: 'supported' };
}

const drawAnswer = (risk, noise) => ({
  refused: happens(noise.refusal),
  claims: times(1 + poisson(random, MEAN_EXTRA_CLAIMS), () => drawClaim(risk, noise)),
  facts: times(FACTS, () => !happens(noise.factMissed)).filter(Boolean).length,
  relevant: !happens(noise.offTopic),
  miscited: noise.miscited,
  hit: !happens(noise.missed),
});

function repeatOf({ refused, claims, facts, relevant, miscited, hit }) {
  const mark = (score) => ({ score: refused ? 0 : score, items: [{}] });
  const rightlyCited = claims.filter(({ verdict }) => verdict === 'supported' && !happens(miscited)).length;
  const measures = {
    completeness: mark(facts / FACTS),
    relevance: mark(Number(relevant)),
    ...(!refused && { citations: mark(rightlyCited / claims.length) }),
  };
  const answered = { ok: true, answer: '', ms: null, retrieved: [{ id: hit ? 'expected' : 'other', text: 'Text.' }] };
  const worded = claims.map((claim, index) => ({ ...claim, claim: `Claim ${index}` }));
  const assessed = { ok: true, value: { claims: refused ? [] : worded, measures, judge_ms: null } };
  return { answered, assessed };
}

function fails({ size, noise, repeats = 1 }, change = (answer) => answer) {
  const risks = drawCases(random, size);
  const list = risks.map((_, id) => ({ id: `${id}`, answerable: true, tags: [], expected_passages: ['expected'] }));
  const cases = new Map(list.map((each) => [each.id, each]));
  const runOf = (alter) => ({
    name: 'app',
    gated: true,
    ran: true,
    source: { retrieves: true },
    cases: list.map((each, index) => {
      const drawn = times(repeats, () => repeatOf(alter(drawAnswer(risks[index], noise), index)));
      return combineRepeats(each, drawn, { k: 3, hasSeverity: true });
    }),
  });
  const variants = [summarise(runOf(change), cases, limits)];
  const comparisons = compareWithBase(variants, [runOf((answer) => answer)], { cases, limits });
  const run = { variants, comparisons, limits, cases: list, stopped: null, notices: [] };
  return decide(run, { rules: [meetsLimits(['policy', 'max-claim-drop'])] }).status === 'failed';
}

const COLUMNS = [
  { title: '15 cases', size: 15, noise: USUAL },
  { title: '40 cases', size: 40, noise: USUAL, isRequired: true },
  { title: '100 cases', size: 100, noise: USUAL, isRequired: true },
  { title: '40, harsh judge', size: 40, noise: HARSH },
  { title: '40 × 3 repeats, harsh judge', size: 40, noise: HARSH, repeats: 3 },
  { title: '100, harsh judge', size: 100, noise: HARSH },
];

const misses = [];
const rows = Object.entries({ 'No change': undefined, ...CHANGES }).map(([name, change]) => [
  name,
  ...COLUMNS.map(({ title, isRequired, ...column }) => {
    const rate = times(TRIALS, () => fails(column, change)).filter(Boolean).length / TRIALS;
    if (change ? isRequired && rate < LEAST_POWER : rate > MOST_FALSE_FAILS) misses.push(`${name}, ${title}`);
    return percent(rate);
  }),
]);
printTable('Runs that fail under policy: no-worse', ['Pull request', ...COLUMNS.map(({ title }) => title)], rows);
for (const miss of misses) console.error(`Missed: ${miss}.`);
if (misses.length > 0) process.exitCode = 1;
