import { callPipeline } from '../../../src/answers/pipeline/call.js';
import { silentLog } from '../../../src/text/log.js';
import { folder } from '../../support/folder.js';

export const requestsFor = (...ids) => ids.map((id) => ({ id, query: `about ${id}`, k: 3, passages: [] }));

/** Calls an endpoint, and adds each case's answer or error as `texts`. */
export async function call(endpoint, requests = requestsFor('a'), options = {}) {
  const logged = [];
  const arrived = new Map();
  const result = await callPipeline(endpoint, requests, {
    role: 'answer',
    name: 'app',
    timeoutSeconds: 300,
    concurrency: 4,
    env: process.env,
    redact: (text) => text,
    redactContent: (text) => text,
    signal: new AbortController().signal,
    log: { ...silentLog, info: (line) => logged.push(line) },
    ...options,
    onReply: (id, reply) => {
      arrived.set(id, reply);
      options.onReply?.(id, reply);
    },
  });
  for (const [id, error] of result.withdrawn ?? []) arrived.set(id, { ok: false, error });
  const replies = new Map(requests.map(({ id }) => [id, arrived.get(id)]));
  const texts = Object.fromEntries([...replies].map(([id, reply]) => [id, reply.answer ?? reply.error]));
  return { ...result, replies, texts, logged };
}

const PRELUDE = `
const fs = require('node:fs');
const { spawn } = require('node:child_process');
const input = () => fs.readFileSync(0, 'utf8');
const requests = () => input().trim().split('\\n').map((line) => JSON.parse(line));
const say = (value) => console.log(JSON.stringify(value));
const hang = () => setTimeout(() => {}, 120000);
`;

/** A command that runs this JavaScript, in a scratch folder. */
export function script(source) {
  return { command: [process.execPath, 'pipeline.cjs'], cwd: folder({ 'pipeline.cjs': PRELUDE + source }) };
}

/** A command that prints these lines: text as it is, and anything else as JSON. */
export function printing(...lines) {
  const text = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
  return script(`console.log(${JSON.stringify(text)});`);
}
