// Runs the built CLI against the loopback fake, and exits 1 if a target is missed. The names of parts run those alone.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { API_KEY, startAnthropic } from '../test/fakes/anthropic.js';
import { DIST, inProject, measure, printTable } from './measure.js';
import { makeCases, makeReplies } from './workload.js';

const SPEED = { cases: 200, latencyMs: 500, concurrency: 16, runs: 5, cachedRuns: 5 };
/** The last release, whose bundle runs beside today's. A shallow clone lacks it. */
const YARDSTICK = '8007b3e';
/** The claim check alone, which every release runs alike. */
const SCORE_ONLY = ['--policy', 'threshold'];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Gives the work a function that runs these cases: first from an empty cache, and then from the full one. */
async function withRunner(cases, latencyMs, work, args = SCORE_ONLY) {
  const api = await startAnthropic({ latencyMs, record: false });
  const env = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };
  const runIn =
    (cwd) =>
    async (dist, more = []) => {
      Object.assign(api, { requests: 0, requestBytes: 0 });
      const measured = await measure(['run', '--concurrency', String(SPEED.concurrency), ...args, ...more], {
        cwd,
        env,
        dist,
      });
      return { ...measured, requests: api.requests, bytes: api.requestBytes };
    };
  return inProject(cases, (cwd) => work(runIn(cwd), cwd)).finally(api.close);
}

const coldAndCached = (cases) => withRunner(cases, 0, async (run) => ({ cold: await run(), cached: await run() }));

function unpackYardstick(cwd) {
  const root = fileURLToPath(new URL('..', import.meta.url));
  const input = execFileSync('git', ['archive', YARDSTICK, 'dist'], { cwd: root, maxBuffer: 1e8 });
  execFileSync('tar', ['-x'], { cwd, input });
  return join(cwd, 'dist');
}

async function speed() {
  const { cases, latencyMs, concurrency } = SPEED;
  const floor = (Math.ceil(cases / concurrency) * latencyMs) / 1000;
  const runs = { cold: [], cached: [], yardstick: [] };
  for (let round = 0; round < SPEED.runs; round++) {
    await withRunner(makeCases(cases, 1), latencyMs, async (run, cwd) => {
      // It cannot read today's entries, so it fills a cache of its own.
      const yardstick = [unpackYardstick(cwd), ['--cache-dir', 'yardstick-cache']];
      runs.cold.push(await run());
      await run(...yardstick);
      // In turns, so that both meet the same machine.
      for (let turn = 0; turn < SPEED.cachedRuns; turn++) {
        runs.cached.push(await run());
        runs.yardstick.push(await run(...yardstick));
      }
    });
  }
  const [cold, cached, before] = Object.values(runs).map((some) => median(some.map(({ seconds }) => seconds)));
  const most = (kind, figure) => Math.max(...runs[kind].map((run) => run[figure]));
  const cachedRequests = most('cached', 'requests') + most('yardstick', 'requests');
  printTable([
    ['cold', `${(cold / floor).toFixed(3)} × the floor of ${floor} s`, 'at most 1.12', cold <= 1.12 * floor],
    [
      'all cached',
      `${cached.toFixed(3)} s, against the last release's ${before.toFixed(3)} s`,
      'at most 0.1 s more',
      cached <= before + 0.1,
    ],
    ['requests when cached', cachedRequests, '0', cachedRequests === 0],
    ['requests a case', most('cold', 'requests') / cases, '1', most('cold', 'requests') === cases],
    ['request bytes a case', Math.round(most('cold', 'bytes') / cases)],
    ['peak memory', `${Math.round(most('cold', 'megabytes'))} MB`],
  ]);
}

/** An endpoint and a judge that each take `latencyMs`. The floor is one wave of answers, and then the judge's waves. */
async function withEndpoint(name, { args, flagged, mostRatio, mostMegabytes }) {
  const { latencyMs, concurrency } = SPEED;
  const replies = makeReplies(SPEED.cases, flagged);
  const endpoint = createServer(async (request, response) => {
    const { id } = await json(request);
    await setTimeout(latencyMs);
    response.setHeader('content-type', 'application/json').end(JSON.stringify(replies.get(id).reply));
  });
  await once(endpoint.listen(0, '127.0.0.1'), 'listening');
  const config = JSON.stringify({ variants: [{ name: 'app', url: `http://127.0.0.1:${endpoint.address().port}` }] });
  const coldRun = (run, cwd) => {
    writeFileSync(join(cwd, 'faithgate.yml'), config);
    return run();
  };
  const cases = [...replies.values()].map(({ goldenCase }) => goldenCase);
  const runs = [];
  for (let round = 0; round < SPEED.runs; round++) runs.push(await withRunner(cases, latencyMs, coldRun, args));
  endpoint.close();

  const { requests } = runs[0];
  const floor = ((1 + Math.ceil(requests / concurrency)) * latencyMs) / 1000;
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const time = `${seconds.toFixed(2)} s, ${(seconds / floor).toFixed(3)} × the floor of ${floor} s for ${requests} requests`;
  printTable([
    [name, time, `at most ${mostRatio}`, seconds <= mostRatio * floor],
    [
      'peak memory',
      `${Math.round(megabytes)} MB`,
      ...(mostMegabytes ? [`at most ${mostMegabytes} MB`, megabytes <= mostMegabytes] : []),
    ],
  ]);
}

async function endpoint() {
  await withEndpoint('an endpoint', { args: SCORE_ONLY, flagged: 0, mostRatio: 1.15, mostMegabytes: 125 });
  await withEndpoint('with every measure, and a fifth flagged', { args: [], flagged: 5, mostRatio: 1.2 });
}

async function scale() {
  const small = await coldAndCached(makeCases(1000, 4));
  const large = await coldAndCached(makeCases(10_000, 4));
  const growth = (kind, figure, unit) => {
    const [from, to] = [small[kind][figure], large[kind][figure]];
    const shown = (value) => `${value.toFixed(unit === 's' ? 1 : 0)} ${unit}`;
    return [
      `${kind} ${unit === 's' ? 'time' : 'memory'}, 1,000 → 10,000 cases`,
      `${shown(from)} → ${shown(to)} (${(to / from).toFixed(1)} ×)`,
      'at most 10 ×',
      to <= 10 * from,
    ];
  };
  const peak = Math.max(large.cold.megabytes, large.cached.megabytes);
  printTable([
    ...['cold', 'cached'].flatMap((kind) => [growth(kind, 'seconds', 's'), growth(kind, 'megabytes', 'MB')]),
    ['peak memory, 10,000 cases', `${Math.round(peak)} MB`, 'under 1,000 MB', peak < 1000],
  ]);
}

const script =
  (name, ...args) =>
  () => {
    console.log();
    try {
      execFileSync(process.execPath, [fileURLToPath(new URL(name, import.meta.url)), ...args], { stdio: 'inherit' });
    } catch {
      process.exitCode = 1;
    }
  };

const PARTS = {
  speed,
  endpoint,
  scale,
  large: script('large-inputs.js'),
  offline: script('offline-growth.js', DIST),
  traces: script('traces.js'),
};

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
