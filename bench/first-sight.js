// Plays a newcomer with each of public-inputs.js, through the CLI: node bench/first-sight.js [DIST]
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { load } from 'js-yaml';
import { CITATIONS, FILES, REPLIES } from './public-inputs.js';
import { ANSWER, lines, QUERY, TEXTS } from './reply-shapes.js';

const cli = resolve(process.argv[2] ?? 'dist', 'cli.js');
const wanted = new RegExp(process.argv[3] ?? '');
let served = '';
const server = createServer((request, response) => request.resume().on('end', () => response.end(served)));
await once(server.listen(0, '127.0.0.1'), 'listening');

/** Runs the offline judge on the rows, and gives what was printed, with the case if it was judged. */
async function run(rows, config, command = 'run') {
  const cwd = mkdtempSync(join(tmpdir(), 'faithgate-first-sight-'));
  writeFileSync(join(cwd, 'rows.jsonl'), lines(rows));
  writeFileSync(join(cwd, 'faithgate.yml'), JSON.stringify({ judge: 'offline', ...config }));
  const args = [cli, command, ...(command === 'run' ? ['--golden'] : []), 'rows.jsonl', '--out', 'out'];
  const printed = await new Promise((done) =>
    execFile(process.execPath, args, { cwd, env: {} }, (_, stdout, stderr) => done(stdout + stderr)),
  );
  const file = join(cwd, 'out/report.json');
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  rmSync(cwd, { recursive: true });
  const result = report?.variants[0].cases[0];
  const judged = result && !result.error ? { ...report.cases[0], ...result } : undefined;
  return { printed: result?.error ?? printed, report, judged };
}

function ask(body, reply, { hasPassages = true }) {
  served = typeof body === 'string' ? body : JSON.stringify(body);
  const url = `http://127.0.0.1:${server.address().port}/chat`;
  const variants = [{ name: 'app', url, body: { q: '{{query}}' }, reply }];
  return run([{ query: QUERY, ...(!hasPassages && { passages: TEXTS }) }], { variants });
}

function isRight({ query, answer, passages = [] }) {
  const isPassage = ({ text }, index) => text.includes(TEXTS[index]) && !text.includes(ANSWER);
  const hasPassages = passages.length === TEXTS.length && passages.every(isPassage);
  return query === QUERY && answer.trim().replace(/\s+/g, ' ') === ANSWER && hasPassages;
}

/** The line that a refusal gives, with each PATH filled in. Without a line, the owner's own paths. */
function lineIn(printed, paths) {
  const [, line] = /(?:reply|fields): (\{.*\})$/m.exec(printed) ?? [];
  const parts = Object.entries(line ? load(line) : paths);
  return Object.fromEntries(parts.map(([part, path]) => [part, path === 'PATH' ? (paths[part] ?? 'none') : path]));
}

const READ = ['read at once', 'read after one message', 'read after two messages'];

async function outcomeOf(attempt, { paths, stops }) {
  const tries = [];
  for (const outcome of READ) {
    const mapping = [undefined, tries[0] && lineIn(tries[0].printed, paths), paths][tries.length];
    const { printed, judged } = await attempt(mapping);
    tries.push({ printed, judged });
    if (judged) return [isRight(judged) ? outcome : 'MISREAD', tries];
  }
  return [stops ? 'rightly refused' : 'refused: needs a module', tries];
}

async function citationOutcome(cite) {
  const passages = TEXTS.map((text, place) => ({ id: `tools-${place + 1}.md`, text }));
  const sentences = TEXTS.map((sentence, place) => `${sentence} ${cite(passages[place].id, place)}`);
  const tried = await run([{ query: QUERY, passages, answer: sentences.join(' ') }], { 'min-citation-accuracy': 0.8 });
  const isRead = tried.report.variants[0].citation_accuracy === 1 && tried.judged.score === 1;
  const isReported = tried.report.notices?.some(({ code }) => code === 'unreadable-citations');
  return [isRead ? READ[0] : isReported ? 'refused: style not read' : 'MISREAD', [tried]];
}

const tally = new Map();
function note(name, outcome, tries) {
  tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  console.log(`${name}: ${outcome}`);
  if (/^(read a(t|fter one)|rightly|broken, and stopped)/.test(outcome)) return;
  for (const { printed, judged } of tries) {
    console.log(judged ? JSON.stringify(judged, ['query', 'answer', 'score', 'passages', 'text']) : printed);
  }
}

const picked = (inputs) => Object.entries(inputs).filter(([name]) => wanted.test(name));
for (const [name, shape] of picked(REPLIES)) {
  note(name, ...(await outcomeOf((reply) => ask(shape.body, reply, shape), shape)));
  for (const body of shape.broken ?? []) {
    const tried = await ask(body, shape.paths, shape);
    note(name, tried.judged ? 'broken, and JUDGED' : 'broken, and stopped', [tried]);
  }
}
for (const [name, file] of picked(FILES)) {
  note(name, ...(await outcomeOf((fields) => run(file.rows, { fields }, file.command), file)));
}
for (const [name, cite] of picked(CITATIONS)) note(name, ...(await citationOutcome(cite)));
console.table(Object.fromEntries(tally));
process.exitCode = tally.has('MISREAD') || tally.has('broken, and JUDGED') ? 1 : 0;
server.close();
