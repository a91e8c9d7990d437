// Measures the default gate on simulated pull requests, through the real base run, blame and decision. It prints the
// tables of bench/statistics.md, and exits 1 if a target is missed. It is seeded.
import { seededRandom } from './simulate-scores.js';
import { ASSISTANTS, drawAnswer, drawHabits, PASSAGES, placeOfStatement, verdictOn } from './simulated-assistant.js';
import { loadSource, percent, printTable } from './simulation.js';

const TRIALS = Number(process.env.TRIALS ?? 1000);

const gate = await loadSource(
  'commands/confirm.js',
  'commands/keep-for-base.js',
  'gate/assemble.js',
  'gate/decide.js',
  'gate/policies.js',
  'gate/rules/sets.js',
  'model/case.js',
  'model/limits.js',
  'run/assess.js',
  'run/combine-repeats.js',
);
// With no threshold, only the comparison can fail a run.
const written = gate.limitsSchema.parse({ threshold: 0 });
const limits = { ...written, ...gate.policyOf(written).defaults };
const rules = gate.goldenSetRules(limits, { isBase: false });
const random = seededRandom(19);
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));
const variant = { kind: 'pipeline', name: 'app' };

/** As with the cache, the same request gets the same reply. */
function newJudge() {
  const replies = new Map();
  const once = (request, reply) => {
    const key = JSON.stringify(request);
    if (!replies.has(key)) replies.set(key, { ok: true, value: reply() });
    return replies.get(key);
  };
  const claimsIn = (answer) =>
    answer.split('\n').map((claim, index) => {
      const start = answer.indexOf(claim);
      return {
        sentence: index + 1,
        start,
        end: start + claim.length,
        claim,
        verdict: verdictOn(random, claim),
        evidence: [],
      };
    });
  const find = (statement, answer) => {
    const sentences = answer.split('\n');
    return sentences[placeOfStatement(random, statement, sentences)];
  };
  return {
    checkClaims: async ({ query, answer }, { repeat }) =>
      once([query, answer, repeat], () => ({ claims: claimsIn(answer), reasoning: '', ms: null })),
    findStatements: async ({ query, statements, answers }, { repeat }) =>
      once([query, statements, answers, repeat], () =>
        statements.map((each) => answers.map((answer) => find(each, answer))),
      ),
  };
}

let wordings = 0;
/** An assistant is a function from a case's place to an answer. */
const varying = (habits) => (place) => drawAnswer(random, habits[place], wordings++);
function unvarying(habits) {
  const answers = habits.map((_, place) => varying(habits)(place));
  return (place) => answers[place];
}

/** One run of the gate. With `asBase` it keeps answers, as on the base branch. */
async function run(size, assistant, judge, { base, asBase = false } = {}) {
  const cases = times(size, (place) => ({
    id: `${place}`,
    query: `${place}?`,
    passages: PASSAGES,
    answerable: true,
    tags: [],
    expected_passages: [],
  }));
  let asks = 0;
  const answerTo = ({ id }) => ({ ok: true, answer: assistant(Number(id)), ms: null });
  const stages = {
    job: { redact: String },
    account: () => ({ stopped: null }),
    directJudge: () => judge,
    async askAgain(some) {
      asks += some.length;
      return some.map(answerTo);
    },
  };
  const results = [];
  for (const goldenCase of cases) {
    const answered = answerTo(goldenCase);
    const assessed = await gate.assess({ goldenCase, variant: 'app', repeat: 0, answered }, { judge, measures: [] });
    results.push(gate.combineRepeats(goldenCase, [{ answered, assessed }], { k: 3, hasSeverity: true }));
  }
  let data = {
    runs: [{ name: 'app', gated: true, ran: true, source: { kind: 'url' }, cases: results }],
    cases: cases.map(gate.toReportCase),
    judge: { kind: 'claude' },
    selection: { golden: [], tags: [] },
    origin: { commit: null },
    notices: [],
    shard: null,
    stopped: null,
    repeats: 1,
    k: 3,
    limits,
  };
  const compared = base && { report: base, runs: base.variants };
  const askable = { cases, variants: [variant] };
  if (compared) data = await gate.confirmFaults(data, compared, stages, askable);
  if (asBase) data = await gate.keepForBase(data, base, stages, askable);
  const report = gate.decide(gate.assemble(data, compared ?? null), { rules });
  return { report, fails: report.status !== 'passed', extra: asks / size };
}

/** The mean of each figure that `trial` gives for a fresh set of cases. */
async function meanOf(power, size, trial) {
  const sums = {};
  for (let count = 0; count < TRIALS; count++) {
    const figures = await trial(
      times(size, () => drawHabits(random, power)),
      newJudge(),
    );
    for (const [name, figure] of Object.entries(figures)) sums[name] = (sums[name] ?? 0) + figure / TRIALS;
  }
  return sums;
}

const withClaim = (habits, places, claim) =>
  habits.map((own, place) => (places.includes(place) ? [...own, claim] : own));
const breaksFirst = ({ report, fails }) => fails && report.comparisons[0].broken.includes('0');

const small = (power) =>
  meanOf(power, 40, async (habits, judge) => {
    const { report: base } = await run(40, varying(habits), judge, { asBase: true });
    const pull = (changed) => run(40, varying(changed), judge, { base });
    const pushed = await run(40, varying(habits), judge, { base, asBase: true });
    const unchanged = await run(40, varying(habits), judge, { base: pushed.report });
    return {
      unchanged: unchanged.fails,
      always: breaksFirst(await pull(withClaim(habits, [0], ['Wrong9', 1]))),
      mostly: breaksFirst(await pull(withClaim(habits, [0], ['Wrong9', 0.8]))),
      five: (await pull(withClaim(habits, [0, 1, 2, 3, 4], ['Invented9', 1]))).fails,
      pull: unchanged.extra,
      push: pushed.extra,
    };
  });

const large = (power) =>
  meanOf(power, 200, async (habits, judge) => {
    const { report: base } = await run(200, varying(habits), judge, { asBase: true });
    return { unchanged: (await run(200, varying(habits), judge, { base })).fails };
  });

/** An assistant that always gives the same answer. A rewording draws its answers afresh, from the same habits. */
const reshuffled = (size) =>
  meanOf(ASSISTANTS.steady, size, async (habits, judge) => {
    const inventions = (all) =>
      all.map((own) => own.map(([tag, chance]) => [tag.replace('Wrong', 'Invented'), chance]));
    const { report: base, extra } = await run(size, unvarying(inventions(habits)), judge, { asBase: true });
    const afresh = habits.map(() => drawHabits(random, ASSISTANTS.steady));
    const fails = async (changed) => (await run(size, unvarying(inventions(changed)), judge, { base })).fails;
    return { same: await fails(habits), afresh: await fails(afresh), extra };
  });

const misses = [];
function row(name, figures, { most = Number.POSITIVE_INFINITY, least = 0, only } = {}) {
  const held = only === undefined ? figures : [figures[only]];
  if (held.some((figure) => figure > most || figure < least)) misses.push(name);
  const target = least > 0 ? `at least ${percent(least)}` : `at most ${percent(most)}`;
  return [name, ...figures.map(percent), only === undefined ? target : `${target} for the usual one`];
}

const [of40, of200] = [[], []];
for (const power of Object.values(ASSISTANTS)) {
  of40.push(await small(power));
  of200.push(await large(power));
}
const across = (results, name) => results.map((figures) => figures[name]);
printTable(
  'Single cases',
  ['', ...Object.keys(ASSISTANTS), 'Target'],
  [
    row('An unchanged assistant fails, 40 cases', across(of40, 'unchanged'), { most: 0.05 }),
    row('The same, 200 cases', across(of200, 'unchanged'), { most: 0.05 }),
    row('A new wrong fact in one case is caught', across(of40, 'always'), { least: 0.92 }),
    row('The same, made four times in five', across(of40, 'mostly'), { least: 0.55 }),
    row('Five new inventions are stopped', across(of40, 'five'), { least: 0.99 }),
    row('Extra answers for an unchanged pull request', across(of40, 'pull'), { most: 0.2, only: 1 }),
    row('Extra answers for an unchanged push', across(of40, 'push'), { most: 0.2, only: 1 }),
  ],
);

const reworded = [await reshuffled(40), await reshuffled(200)];
printTable(
  'An assistant that never varies',
  ['', '40 cases', '200 cases', 'Target'],
  [
    row('A rewording that moves its inventions to other cases fails', across(reworded, 'afresh'), { most: 0.15 }),
    ['The same, where likely inventions mostly stay', ...across(reworded, 'same').map(percent), ''],
    ['Extra answers for its first base', ...across(reworded, 'extra').map(percent), ''],
  ],
);
for (const miss of misses) console.error(`Missed: ${miss}.`);
if (misses.length > 0) process.exitCode = 1;
