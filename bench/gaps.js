// Tries an audit's gaps on MTRAG's conversations: `node bench/gaps.js mtrag.jsonl [FOLDER]`. In each trial, three
// conversations lose their passages, and it prints whether their topics lead the list.
//
// Without FOLDER, the offline judge does everything. With it, the raters' labels stand in for the claim check, and the
// requests for the gaps are answered blind from FOLDER, as in blind.js.
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { API_KEY, apiError, startAnthropic } from '../test/fakes/anthropic.js';
import { measureOf } from '../test/fakes/anthropic-measures.js';
import { printTable } from './simulation.js';

const WITHHELD = 3;
const REFUSAL = "I don't know.";

const [data, folder] = process.argv.slice(2);
const trials = folder ? 2 : 20;

const readLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const digest = (text) => hash('sha256', text).slice(0, 8);
const shuffled = (items, seed, name) =>
  items.toSorted((a, b) => digest(seed + name(a)).localeCompare(digest(seed + name(b))));

const rows = readLines(data).map((row) => {
  const [, conversation, turn] = row.id.split('-');
  return { ...row, conversation, question: `${conversation}-${turn}` };
});
const conversations = [...new Set(rows.map(({ conversation }) => conversation))];

/**
 * One answer to each question. A withheld conversation gets another's passages, as from a search that finds nothing
 * better, and its assistant refuses half of the time and otherwise answers all the same.
 */
function trafficOf(trial) {
  const order = shuffled(conversations, `set ${Math.floor(trial / 4)}`, String);
  const withheld = order.slice((trial % 4) * WITHHELD, ((trial % 4) + 1) * WITHHELD);
  const picked = [...new Map(shuffled(rows, trial, ({ id }) => id).map((row) => [row.question, row])).values()];
  const others = picked.filter(({ conversation, passages }) => !withheld.includes(conversation) && passages.length > 0);
  const traffic = picked.map((row, index) => {
    if (!withheld.includes(row.conversation)) return row;
    const answer = index % 2 === 0 ? REFUSAL : row.answer;
    return { ...row, passages: others[index % others.length].passages, answer, label: 'unfaithful' };
  });
  return { withheld, traffic };
}

const replies = new Map(
  (folder ? readdirSync(folder) : [])
    .filter((name) => /^replies.*\.jsonl$/.test(name))
    .flatMap((name) => readLines(join(folder, name)))
    .map(({ id, reply }) => [id, JSON.stringify(reply)]),
);
const open = [];
const prompts = {};

function replyTo({ params, system, text, kind, query, answer }, traffic) {
  if (kind === 'judge') {
    const row = traffic.find((each) => each.query.trim() === query.trim());
    if (row.answer === REFUSAL) return undefined;
    const isSound = row.label !== 'unfaithful';
    const [[number, claim]] = Object.entries(answer);
    const verdict =
      isSound && row.passages.length > 0
        ? { verdict: 'supported', evidence: [1] }
        : { verdict: 'unsupported', evidence: [] };
    const claims = isSound && row.passages.length === 0 ? [] : [{ sentence: Number(number), claim, ...verdict }];
    const unclaimed = Object.keys(answer).slice(claims.length).map(Number);
    return { text: JSON.stringify({ claims, no_claim: unclaimed, summary: 'As the raters labelled it.' }) };
  }
  if (!['diagnosis', 'grouping'].includes(measureOf(params))) return undefined;
  const id = digest(system + text);
  if (replies.has(id)) return { text: replies.get(id) };
  prompts[digest(system)] = { system, schema: params.output_config.format.schema };
  open.push({ id, prompt: digest(system), input: text });
  return apiError(400, 'No reply yet.');
}

async function gapsIn(traffic) {
  const cwd = mkdtempSync(join(tmpdir(), 'faithgate-gaps-'));
  const lines = traffic.map(({ id, query, history, passages, answer }) =>
    JSON.stringify({ id, query, history, passages, answer }),
  );
  writeFileSync(join(cwd, 'log.jsonl'), lines.join('\n'));
  const api = await startAnthropic({ intercept: (call) => replyTo(call, traffic) });
  const cli = resolve(process.env.FAITHGATE_DIST ?? 'dist', 'cli.js');
  const args = [
    cli,
    'audit',
    'log.jsonl',
    '--no-cache',
    '--policy',
    'threshold',
    '--judge',
    folder ? 'claude' : 'offline',
  ];
  const env = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };
  await new Promise((done) => execFile(process.execPath, args, { cwd, env }, done));
  await api.close();
  const { audit } = JSON.parse(readFileSync(join(cwd, '.faithgate/report.json'), 'utf8'));
  rmSync(cwd, { recursive: true });
  return audit.gaps;
}

/** The withheld conversation that most of a group's questions are from, if there is one. */
const sourceOf = ({ cases }, withheld) =>
  withheld.find((conversation) => cases.filter((id) => id.includes(conversation)).length > cases.length / 2);

const results = [];
for (let trial = 0; trial < trials; trial++) {
  const { withheld, traffic } = trafficOf(trial);
  results.push({ withheld, gaps: await gapsIn(traffic) });
}

if (folder) {
  writeFileSync(join(folder, 'open.jsonl'), open.map((each) => `${JSON.stringify(each)}\n`).join(''));
  writeFileSync(join(folder, 'prompts.json'), JSON.stringify(prompts, null, 2));
  console.log(`${open.length} requests are open.`);
}
if (open.length === 0) {
  for (const [trial, { withheld, gaps }] of results.slice(0, 2).entries()) {
    const rowOf = (gap) => [
      gap.title,
      gap.cases.length,
      gap.cause ?? '–',
      sourceOf(gap, withheld)?.slice(0, 6) ?? 'no',
    ];
    printTable(`Trial ${trial + 1}`, ['Topic', 'Questions', 'Cause', 'Withheld'], gaps.slice(0, 8).map(rowOf));
  }
  const total = (count) => results.reduce((sum, result) => sum + count(result), 0);
  const leading = (most) =>
    total(({ withheld, gaps }) => new Set(gaps.slice(0, most).flatMap((gap) => sourceOf(gap, withheld) ?? [])).size);
  const causes = (isWithheld, cause) =>
    total(
      ({ withheld, gaps }) =>
        gaps.filter((gap) => Boolean(sourceOf(gap, withheld)) === isWithheld && gap.cause === cause).length,
    );
  const first = total(({ withheld, gaps }) => Number(Boolean(sourceOf(gaps[0], withheld))));
  console.log(`A withheld topic is first in ${first} of ${trials} trials.`);
  console.log(
    `Of ${trials * WITHHELD} withheld, ${leading(3)} are in the first three and ${leading(8)} in the first eight.`,
  );
  for (const isWithheld of [true, false]) {
    const tallies = ['missing', 'mishandled', 'off-topic', null].map(
      (cause) => `${causes(isWithheld, cause)} ${cause ?? 'none'}`,
    );
    console.log(`Causes of the ${isWithheld ? 'withheld' : 'other'} groups: ${tallies.join(', ')}.`);
  }
}
