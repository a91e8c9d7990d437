// Runs each app under each tracer, asks it through the gate, and saves its reply and its trace as test fixtures.
// Usage: node examples/stacks/record.js [STACK [TRACER]]. README.md says what to install first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { load } from 'js-yaml';

const HERE = import.meta.dirname;
const ROOT = resolve(HERE, '../..');
const CLI = resolve(process.env.FAITHGATE_DIST ?? join(ROOT, 'dist'), 'cli.js');
const STACKS = {
  langgraph: {
    command: (port) => ['langgraph', 'dev', '--no-browser', '--no-reload', '--port', port],
    tracers: ['openinference', 'openllmetry', 'langfuse', 'langsmith'],
  },
  llamaindex: {
    command: (port) => ['uvicorn', 'app:app', '--port', port],
    tracers: ['openinference', 'openllmetry', 'langfuse'],
  },
  'ai-sdk': { command: () => ['node', 'app.js'], tracers: ['genai', 'legacy'] },
};

/** An app gets nothing of this shell's environment but its PATH, and every address that it knows is on loopback. */
const environment = (services, tracer, port) => ({
  PATH: process.env.PATH,
  PYTHONPATH: HERE,
  PORT: port,
  TRACER: tracer,
  HTTPS_PROXY: services,
  OPENAI_BASE_URL: `${services}/v1`,
  OPENAI_API_KEY: 'none',
  OTEL_EXPORTER_OTLP_ENDPOINT: services,
  OTEL_BSP_SCHEDULE_DELAY: '200',
  TRACELOOP_TELEMETRY: 'false',
  LANGFUSE_BASE_URL: services,
  LANGFUSE_PUBLIC_KEY: 'none',
  LANGFUSE_SECRET_KEY: 'none',
  LANGFUSE_FLUSH_INTERVAL: '0.2',
  LANGSMITH_ENDPOINT: services,
  LANGSMITH_TRACING: String(tracer === 'langsmith'),
  ...(tracer === 'langsmith' && { LANGSMITH_API_KEY: 'none' }),
  LANGGRAPH_CLI_NO_ANALYTICS: '1',
  LANGGRAPH_NO_VERSION_CHECK: 'true',
});

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return String(server.address().port);
}

async function startApp(stack, tracer, services) {
  const probe = createServer();
  const port = await listening(probe);
  await once(probe.close(), 'close');
  const [program, ...args] = STACKS[stack].command(port);
  const app = spawn(program, args, { cwd: join(HERE, stack), env: environment(services, tracer, port) });
  let printed = '';
  for (const stream of [app.stdout, app.stderr]) stream.on('data', (text) => (printed += text));
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/ok`).catch(() => undefined))) {
    if (app.exitCode !== null) throw new Error(`${stack} did not start:\n${printed}`);
    await setTimeout(500);
  }
  return { url, printed: () => printed, stop: () => app.kill() && once(app, 'exit') };
}

/** Runs the gate on one variant, through a proxy that keeps the app's reply. */
async function askThroughGate(variant, app) {
  let reply;
  const proxy = createServer(async (request, response) => {
    const headers = { 'content-type': 'application/json' };
    const answered = await fetch(app.url + request.url, { method: 'POST', headers, body: await buffer(request) });
    reply = { type: answered.headers.get('content-type'), body: await answered.text() };
    if (!answered.ok) console.error(app.printed());
    response.writeHead(answered.status, { 'content-type': reply.type }).end(reply.body);
  });
  const url = `http://127.0.0.1:${await listening(proxy)}${new URL(variant.url).pathname}`;
  const cwd = mkdtempSync(join(tmpdir(), 'stacks-'));
  writeFileSync(join(cwd, 'faithgate.yml'), JSON.stringify({ variants: [{ ...variant, url }] }));
  const args = [CLI, 'run', '--judge', 'offline', '--golden', join(HERE, 'cases.yml')];
  await new Promise((done) => execFile(process.execPath, args, { cwd, env: {} }, done));
  proxy.close();
  rmSync(cwd, { recursive: true });
  if (reply === undefined) throw new Error(`The gate did not call ${variant.name}. Check ${CLI}.`);
  return reply;
}

/** The records that the tracer sends, until it has been quiet for a while. */
async function exported(services) {
  await setTimeout(3000);
  const records = await (await fetch(`${services}/take`)).json();
  return records.length === 0 ? [] : [...records, ...(await exported(services))];
}

async function record(stack, tracer, services) {
  const folder = join(ROOT, 'test/fixtures/stacks', stack);
  mkdirSync(folder, { recursive: true });
  const app = await startApp(stack, tracer, services);
  try {
    for (const variant of load(readFileSync(join(HERE, stack, 'faithgate.yml'), 'utf8')).variants) {
      const { type, body } = await askThroughGate(variant, app);
      writeFileSync(join(folder, `${variant.name}.${type.includes('json') ? 'json' : 'sse'}`), body);
      const lines = (await exported(services)).map((each) => `${JSON.stringify(each)}\n`).join('');
      if (lines === '') throw new Error(`${tracer} sent nothing for ${variant.name}:\n${app.printed()}`);
      writeFileSync(join(folder, `${variant.name}.${tracer}.jsonl.gz`), gzipSync(lines.replaceAll(ROOT, '')));
      console.log(`Recorded ${stack} ${variant.name} with ${tracer}.`);
    }
  } finally {
    await app.stop();
  }
}

const [onlyStack, onlyTracer] = process.argv.slice(2);
const fakes = spawn('python3', [join(ROOT, 'test/fakes/stack-services.py')], { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const services = `http://127.0.0.1:${Number(await once(fakes.stdout, 'data'))}`;
  for (const stack of onlyStack ? [onlyStack] : Object.keys(STACKS)) {
    for (const tracer of onlyTracer ? [onlyTracer] : STACKS[stack].tracers) await record(stack, tracer, services);
  }
} finally {
  fakes.kill();
}
