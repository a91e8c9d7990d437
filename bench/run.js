// Runs the built CLI against the loopback fake, and exits 1 if a target is missed. The names of parts run those alone.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { API_KEY, startAnthropic } from '../test/fakes/anthropic.js';
import { DIST, inProject, measure, printTable } from './measure.js';
import { makeCases } from './workload.js';

const SPEED = { cases: 200, latencyMs: 500, concurrency: 16, runs: 5, cachedRuns: 5 };
/** The commit whose bundle runs beside today's. A shallow clone lacks it. */
const YARDSTICK = '5289055';

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Gives the work a function that runs these cases: first from an empty cache, and then from the full one. */
async function withRunner(cases, latencyMs, work) {
  const api = await startAnthropic({ latencyMs, record: false });
  const env = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };
  const runIn = (cwd) => async (dist) => {
    Object.assign(api, { requests: 0, requestBytes: 0 });
    const measured = await measure(['run', '--concurrency', String(SPEED.concurrency)], { cwd, env, dist });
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
      const yardstick = unpackYardstick(cwd);
      runs.cold.push(await run());
      // In turns, so that both meet the same machine.
      for (let turn = 0; turn < SPEED.cachedRuns; turn++) {
        runs.cached.push(await run());
        runs.yardstick.push(await run(yardstick));
      }
    });
  }
  const [cold, cached, before] = Object.values(runs).map((some) => median(some.map(({ seconds }) => seconds)));
  const most = (kind, figure) => Math.max(...runs[kind].map((run) => run[figure]));
  const cachedRequests = most('cached', 'requests') + most('yardstick', 'requests');
  printTable([
    ['cold', `${(cold / floor).toFixed(3)} × the floor of ${floor} s`, 'at most 1.08', cold <= 1.08 * floor],
    [
      'all cached',
      `${cached.toFixed(3)} s, ${(cached / before).toFixed(2)} × the ${before.toFixed(3)} s of ${YARDSTICK}`,
      'at most 0.7',
      cached <= 0.7 * before,
    ],
    ['requests when cached', cachedRequests, '0', cachedRequests === 0],
    ['requests a case', most('cold', 'requests') / cases, '1', most('cold', 'requests') === cases],
    ['request bytes a case', Math.round(most('cold', 'bytes') / cases)],
    ['peak memory', `${Math.round(most('cold', 'megabytes'))} MB`, 'at most 95 MB', most('cold', 'megabytes') <= 95],
  ]);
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
  scale,
  large: script('large-inputs.js'),
  offline: script('offline-growth.js', DIST),
  traces: script('traces.js'),
};

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
