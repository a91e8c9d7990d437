// Serves each shape of reply on loopback, and counts how a newcomer fares: node bench/replies.js [DIST]
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from 'js-yaml';
import { ANSWER, QUERY, SHAPES, TEXTS } from './reply-shapes.js';

const { evaluate } = await import(pathToFileURL(resolve(process.argv[2] ?? 'dist', 'index.js')));
const cwd = mkdtempSync(join(tmpdir(), 'faithgate-replies-'));
let served = '';
const server = createServer((request, response) => request.resume().on('end', () => response.end(served)));
await once(server.listen(0, '127.0.0.1'), 'listening');

async function ask(body, reply, { hasPassages = true }) {
  served = typeof body === 'string' ? body : JSON.stringify(body);
  const url = `http://127.0.0.1:${server.address().port}/chat`;
  const cases = [{ query: QUERY, ...(!hasPassages && { passages: TEXTS }) }];
  const variants = [{ name: 'app', url, body: { q: '{{query}}' }, reply }];
  return (await evaluate({ cases, variants, judge: 'offline' }, { cwd })).variants[0].cases[0];
}

/** The answer is exact, and each passage is there by itself, with none of the answer in it. */
function isRight({ answer, passages = [] }, { hasPassages = true }) {
  const isPassage = ({ text }, index) => text.includes(TEXTS[index]) && !text.includes(ANSWER);
  return (
    answer.trim().replace(/\s+/g, ' ') === ANSWER &&
    (!hasPassages || (passages.length === TEXTS.length && passages.every(isPassage)))
  );
}

/** The line that a refusal gives, with each PATH filled in as the server's owner would. */
function lineIn(error, { paths = {} }) {
  const [line] = /reply: \{.*\}$/m.exec(error) ?? [];
  const parts = Object.entries(line ? load(line).reply : paths);
  return Object.fromEntries(parts.map(([part, path]) => [part, path === 'PATH' ? (paths[part] ?? 'none') : path]));
}

async function outcomeOf(shape) {
  const first = await ask(shape.body, undefined, shape);
  if (!first.error) return [isRight(first, shape) ? 'read at once' : 'MISREAD', first];
  const second = await ask(shape.body, lineIn(first.error, shape), shape);
  if (!second.error) return [isRight(second, shape) ? 'read after one message' : 'MISREAD', { ...second, first }];
  const third = await ask(shape.body, shape.paths, shape);
  if (third.error) return ['refused: needs a module', third];
  return [isRight(third, shape) ? 'read after two messages' : 'MISREAD', { ...second, first }];
}

const tally = new Map();
function note(name, outcome, result) {
  tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  if (/^(read a(t|fter one)|broken, and stopped)/.test(outcome)) return;
  const { first, error, answer, passages } = result;
  console.log(`\n${name}: ${outcome}\n${first?.error ?? ''}\n${error ?? JSON.stringify({ answer, passages })}`);
}

for (const [name, shape] of Object.entries(SHAPES)) {
  note(name, ...(await outcomeOf(shape)));
  for (const body of shape.broken ?? []) {
    const result = await ask(body, shape.paths, shape);
    note(name, result.error ? 'broken, and stopped' : 'broken, and JUDGED', result);
  }
}
console.table(Object.fromEntries(tally));
process.exitCode = tally.has('MISREAD') || tally.has('broken, and JUDGED') ? 1 : 0;
server.close();
rmSync(cwd, { recursive: true });
