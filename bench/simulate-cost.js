// Measures what comparing with the base adds to Claude's bill, for the usual assistant of bench/simulate-blame.js. It
// runs the built library with its defaults, against the loopback fake, which prices real requests. It is seeded.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { API_KEY, startAnthropic } from '../test/fakes/anthropic.js';
import { measureOf } from '../test/fakes/anthropic-measures.js';
import { DIST, inProject } from './measure.js';
import { seededRandom } from './simulate-scores.js';
import { ASSISTANTS, drawAnswer, drawHabits, PASSAGES, placeOfStatement, verdictOn } from './simulated-assistant.js';
import { percent, printTable } from './simulation.js';

const [TRIALS, CASES, MOST_EXTRA] = [5, 200, 0.2];

const { evaluate } = createRequire(import.meta.url)(join(DIST, 'index.js'));

/** Requests come in any order, so each draws from a seed of its own. */
const randomFor = (text) =>
  seededRandom([...text].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, 0));

function intercept({ kind, params, text, answer }) {
  const random = randomFor(text);
  if (kind === 'judge') {
    const claims = Object.entries(answer).map(([number, claim]) => {
      const verdict = verdictOn(random, claim);
      return { sentence: Number(number), claim, evidence: verdict === 'unsupported' ? [] : [1], verdict };
    });
    return { text: JSON.stringify({ claims, no_claim: [], summary: 'Checked against the passages.' }) };
  }
  if (measureOf(params) !== 'statements') return undefined;
  const { statements, answers } = JSON.parse(text);
  const numberIn = (sentences, statement) =>
    Number(Object.keys(sentences)[placeOfStatement(random, statement, Object.values(sentences))]) || [];
  const found = Object.entries(statements).map(([number, statement]) => ({
    statement: Number(number),
    sentences: answers.flatMap((sentences) => numberIn(sentences, statement)),
  }));
  return { text: JSON.stringify({ statements: found }) };
}

const api = await startAnthropic({ intercept, record: false });
const random = seededRandom(20);
const costs = { alone: 0, pull: 0, push: 0 };
for (let trial = 0; trial < TRIALS; trial++) {
  const habits = Array.from({ length: CASES }, () => drawHabits(random, ASSISTANTS.usual));
  const cases = habits.map((_, id) => ({
    id: `${id}`,
    query: `What about ${String.fromCharCode(0x4e00 + id)}?`,
    passages: PASSAGES,
  }));
  const asked = habits.map(() => 0);
  const app = ({ id }) => drawAnswer(randomFor(`${trial} ${id} ${asked[id]}`), habits[id], asked[id]++);
  await inProject(cases, async (cwd) => {
    const usual = { variants: { app }, threshold: 0, cache: false, 'anthropic-api-key': API_KEY, 'base-url': api.url };
    const costOf = async (settings) => (await evaluate({ ...usual, ...settings }, { cwd })).usage.cost_usd;
    costs.alone += await costOf({ 'as-base': true, out: 'base' });
    costs.pull += await costOf({ 'base-report': 'base/report.json' });
    costs.push += await costOf({ 'base-report': 'base/report.json', 'as-base': true });
  });
}
await api.close();

const extras = [costs.pull, costs.push].map((cost) => cost / costs.alone - 1);
printTable(
  "Claude's extra cost",
  ['Unchanged pull request', 'Unchanged push', 'Target'],
  [[...extras.map(percent), `at most ${percent(MOST_EXTRA)}`]],
);
if (extras.some((extra) => extra > MOST_EXTRA)) process.exitCode = 1;
