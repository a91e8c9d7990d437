// Runs the built CLI against the loopback fake. Exits 1 if a target is missed. "speed" or "scale" runs that part alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { API_KEY, startAnthropic } from '../test/fakes/anthropic.js';
import { makeCases } from './workload.js';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const PROBE = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const SPEED = { cases: 200, latencyMs: 500, concurrency: 16, runs: 5 };

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs a workload from an empty cache, and again from the full one. */
async function coldAndCached(cases, latencyMs) {
  const cwd = mkdtempSync(join(tmpdir(), 'faithgate-bench-'));
  mkdirSync(join(cwd, 'golden'));
  writeFileSync(join(cwd, 'golden/cases.jsonl'), cases.map((each) => JSON.stringify(each)).join('\n'));
  const api = await startAnthropic({ latencyMs, record: false });
  const env = { PATH: process.env.PATH, ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url };

  async function measure() {
    Object.assign(api, { requests: 0, requestBytes: 0 });
    const startedAt = performance.now();
    const args = ['--require', PROBE, CLI, 'run', '--concurrency', String(SPEED.concurrency)];
    const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
    const [[code], stdout, stderr, peak] = await Promise.all([once(child, 'close'), ...child.stdio.slice(1).map(text)]);
    if (code !== 0) throw new Error(`The run exited with ${code}:\n${stdout}${stderr}`);
    const seconds = (performance.now() - startedAt) / 1000;
    return { seconds, megabytes: (Number(peak) * 1024) / 1e6, requests: api.requests, bytes: api.requestBytes };
  }

  try {
    return { cold: await measure(), cached: await measure() };
  } finally {
    await api.close();
    rmSync(cwd, { recursive: true });
  }
}

function printTable(rows) {
  console.log('\n| | measured | target | |\n|---|---|---|---|');
  for (const [name, measured, target = '', isMet] of rows) {
    console.log(`| ${name} | ${measured} | ${target} | ${isMet === undefined ? '' : isMet ? 'met' : 'MISSED'} |`);
    if (isMet === false) process.exitCode = 1;
  }
}

async function speed() {
  const { cases, latencyMs, concurrency } = SPEED;
  const floor = (Math.ceil(cases / concurrency) * latencyMs) / 1000;
  const runs = [];
  for (let run = 0; run < SPEED.runs; run++) runs.push(await coldAndCached(makeCases(cases, 1), latencyMs));
  const [cold, cached] = ['cold', 'cached'].map((kind) => median(runs.map((run) => run[kind].seconds)));
  const most = (kind, figure) => Math.max(...runs.map((run) => run[kind][figure]));
  printTable([
    ['cold', `${(cold / floor).toFixed(3)} × the floor of ${floor} s`, 'at most 1.12', cold <= 1.12 * floor],
    [
      'all cached',
      `${(cached / floor).toFixed(3)} × the floor, ${(cached / cold).toFixed(3)} × the cold run`,
      'under 0.1 × the cold run',
      cached < cold / 10,
    ],
    ['requests when cached', most('cached', 'requests'), '0', most('cached', 'requests') === 0],
    ['requests a case', most('cold', 'requests') / cases, '1', most('cold', 'requests') === cases],
    ['request bytes a case', Math.round(most('cold', 'bytes') / cases)],
    ['peak memory', `${Math.round(most('cold', 'megabytes'))} MB`, 'at most 130 MB', most('cold', 'megabytes') <= 130],
  ]);
}

async function scale() {
  const small = await coldAndCached(makeCases(1000, 4), 0);
  const large = await coldAndCached(makeCases(10_000, 4), 0);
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

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
if (process.argv[2] !== 'scale') await speed();
if (process.argv[2] !== 'speed') await scale();
