// Measures the prompt that asks whether an answer states a claim: `node bench/statements.js FOLDER`. It writes the real
// requests to FOLDER/open.jsonl and their prompt to FOLDER/prompts.json, for a model that sees nothing else, and scores
// that model's FOLDER/replies.jsonl, whose lines are {id, reply}, once it is there. The offline judge is scored too.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from './simulate-scores.js';
import { loadSource, printTable } from './simulation.js';

const { findStatementsByWords, findStatementsWithClaude } = await loadSource('judge/statements.js');

const random = seededRandom(4);
const trials = readFileSync(new URL('statement-trial.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n\n')
  .slice(1)
  .map((block) => {
    const [query, statement, ...lines] = block.split('\n');
    const shuffled = lines.map((line) => [random(), line]).sort(([a], [b]) => a - b);
    const search = { query, statements: [statement], answers: shuffled.map(([, line]) => line.slice(2)) };
    return { search, states: shuffled.map(([, line]) => line.startsWith('+')) };
  });

const [folder] = process.argv.slice(2);
const path = join(folder, 'replies.jsonl');
const lines = existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
const replies = new Map(lines.map((line) => JSON.parse(line)).map(({ id, reply }) => [id, JSON.stringify(reply)]));
const open = [];
const session = {
  async ask({ request: { system, schema, user }, repeat: id, read }) {
    if (replies.has(id)) return { ok: true, ...read(replies.get(id)) };
    writeFileSync(join(folder, 'prompts.json'), JSON.stringify({ statements: { system, schema } }, null, 2));
    open.push(JSON.stringify({ id, prompt: 'statements', input: user.join('\n') }));
    return { ok: false };
  },
};

async function tally(find) {
  const found = (await Promise.all(trials.map(({ search }, id) => find(search, id)))).flat(2);
  const states = trials.flatMap((trial) => trial.states);
  const among = (wanted) => found.filter((_, index) => states[index] === wanted);
  return [true, false].map((wanted) => `${among(wanted).filter(Boolean).length} of ${among(wanted).length}`);
}

const byModel = await tally(
  async (search, repeat) => (await findStatementsWithClaude(search, { session, model: '', label: '', repeat })).value,
);
writeFileSync(join(folder, 'open.jsonl'), open.map((line) => `${line}\n`).join(''));
printTable(
  'Answers taken to make the statement',
  ['', 'Reworded', 'Near misses'],
  [
    open.length > 0 ? ['The prompt', `${open.length} requests are open`, ''] : ['The prompt', ...byModel],
    ['The offline judge', ...(await tally(findStatementsByWords))],
  ],
);
