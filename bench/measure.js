// What the benchmarks share: a scratch project, a measured run of the CLI, and a table of targets.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const DIST = process.env.FAITHGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));
const PROBE = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

/** Does the work in a new folder with these cases in `golden/`, and removes it. */
export async function inProject(cases, work) {
  const cwd = mkdtempSync(join(tmpdir(), 'faithgate-bench-'));
  try {
    mkdirSync(join(cwd, 'golden'));
    writeFileSync(join(cwd, 'golden/cases.jsonl'), cases.map((each) => JSON.stringify(each)).join('\n'));
    return await work(cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Throws unless the run ends with `exit`. */
export async function measure(args, { cwd, env, dist = DIST, exit = 0 }) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--require', PROBE, join(dist, 'cli.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, TMPDIR: cwd, ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [[code], stdout, stderr, peak] = await Promise.all([once(child, 'close'), ...child.stdio.slice(1).map(text)]);
  if (code !== exit) throw new Error(`The run exited with ${code}:\n${stdout}${stderr}`);
  return { seconds: (performance.now() - startedAt) / 1000, megabytes: (Number(peak) * 1024) / 1e6 };
}

export function printTable(rows) {
  console.log('\n| | measured | target | |\n|---|---|---|---|');
  for (const [name, measured, target = '', isMet] of rows) {
    console.log(`| ${name} | ${measured} | ${target} | ${isMet === undefined ? '' : isMet ? 'met' : 'MISSED'} |`);
    if (isMet === false) process.exitCode = 1;
  }
}
