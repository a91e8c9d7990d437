// Measures the prompts without the API: `node bench/blind.js FOLDER calibrate --golden sample.jsonl --measures severity`.
// It runs the command against a loopback server that answers from FOLDER/replies*.jsonl, whose lines are {id, reply}.
// Requests that have no reply yet go to FOLDER/open.jsonl and their prompts to FOLDER/prompts.json, for a model that sees
// nothing else. Repeat until none is open; until then the command's figures mean nothing, and are not shown.
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { API_KEY, apiError, startAnthropic } from '../test/fakes/anthropic.js';
import { measureOf } from '../test/fakes/anthropic-measures.js';

/** A request is made from the reply to another, so it waits until those are all answered. */
const WAITS_FOR = {
  severity: ['judge'],
  citations: ['judge'],
  coverage: ['judge', 'facts'],
  diagnosis: ['judge', 'severity'],
  grouping: ['judge', 'severity', 'diagnosis'],
};

const [folder, ...args] = process.argv.slice(2);
const replies = new Map(
  readdirSync(folder)
    .filter((name) => /^replies.*\.jsonl$/.test(name))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line))
    .map(({ id, reply }) => [id, JSON.stringify(reply)]),
);

const open = new Map();
const prompts = {};
const api = await startAnthropic({
  intercept({ params, system, text, kind }) {
    const id = hash('sha256', system + text).slice(0, 8);
    if (replies.has(id)) return { text: replies.get(id) };
    const prompt = hash('sha256', system).slice(0, 4);
    prompts[prompt] = { system, schema: params.output_config.format.schema };
    open.set(id, { id, prompt, input: text, kind: measureOf(params) ?? kind });
    // `generate` plans each round from the last, so it is stopped once a round's requests are in.
    if (args[0] === 'generate') return setTimeout(3000, apiError(401, 'No reply yet.'));
  },
});

const cli = resolve(process.env.FAITHGATE_DIST ?? 'dist', 'cli.js');
const env = { PATH: process.env.PATH, ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };
const output = await new Promise((done) => {
  const options = { env, maxBuffer: 1e8 };
  execFile(process.execPath, [cli, ...args, '--no-cache'], options, (_, stdout, stderr) => done(stdout + stderr));
});
await api.close();

const kinds = new Set([...open.values()].map(({ kind }) => kind));
const ready = [...open.values()].filter(({ kind }) => !WAITS_FOR[kind]?.some((other) => kinds.has(other)));
const needed = Object.fromEntries(ready.map(({ prompt }) => [prompt, prompts[prompt]]));
writeFileSync(join(folder, 'open.jsonl'), ready.map((each) => `${JSON.stringify(each)}\n`).join(''));
writeFileSync(join(folder, 'prompts.json'), JSON.stringify(needed, null, 2));
console.log(ready.length > 0 ? `${ready.length} requests are open, in ${join(folder, 'open.jsonl')}.` : output);
