// Audits a large export with the built CLI and the offline judge. Exits 1 if a target is missed.
// "heap" or "speed" runs that part alone. "speed" writes about 1.1 GB to the temporary folder; TRACES scales it down.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { writeDocument, writeLines } from './traces-workload.js';

const CLI = join(process.env.FAITHGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'cli.js');
const PROBE = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const SAMPLE = 200;
const BARE_PARSE = `
  for (const path of process.argv.slice(1)) {
    const lines = (await import('node:readline')).createInterface((await import('node:fs')).createReadStream(path));
    await new Promise((resolve) => lines.on('line', (line) => JSON.parse(line)).on('close', resolve));
  }`;

async function measure(cwd, args, stdinFiles = []) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--require', PROBE, ...args], { cwd, env: {}, stdio: Array(4).fill('pipe') });
  const ended = Promise.all([once(child, 'close'), ...child.stdio.slice(1).map(text)]);
  for (const path of stdinFiles) {
    const file = createReadStream(path);
    file.pipe(child.stdin, { end: false });
    await once(file, 'end');
  }
  child.stdin.end();
  const [[code], stdout, stderr, peak] = await ended;
  if (code !== 0) throw new Error(`The run exited with ${code}:\n${stdout}${stderr}`);
  return { seconds: (performance.now() - startedAt) / 1000, megabytes: (Number(peak) * 1024) / 1e6 };
}

async function audit(cwd, traces, { flags = [], paths, stdinFiles }) {
  const args = [...flags, CLI, 'audit', ...paths, '--judge', 'offline', '--sample', String(SAMPLE), '--out', 'out'];
  const figures = await measure(cwd, args, stdinFiles);
  const report = JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8'));
  if (report.audit.traces !== traces || report.cases.length !== SAMPLE) {
    throw new Error(
      `Expected ${SAMPLE} of ${traces} traces, and got ${report.cases.length} of ${report.audit.traces}.`,
    );
  }
  return figures;
}

const shown = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;

const PARTS = {
  async heap(cwd) {
    const traces = 100_000;
    const lines = writeLines(cwd, traces);
    const inputs = {
      'JSON Lines': { paths: lines },
      'one JSON value': { paths: [writeDocument(cwd, traces)] },
      'standard input': { paths: ['-'], stdinFiles: lines },
    };
    for (const [name, input] of Object.entries(inputs)) {
      const figures = await audit(cwd, traces, { flags: ['--max-old-space-size=128'], ...input });
      console.log(`100,000 traces under a 128 MB heap, as ${name}: ${shown(figures)}`);
    }
  },

  async speed(cwd) {
    const traces = Number(process.env.TRACES ?? 1_000_000);
    const paths = writeLines(cwd, traces);
    const gigabytes = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e9;
    const bare = await measure(cwd, ['--input-type=module', '--eval', BARE_PARSE, ...paths]);
    const figures = await audit(cwd, traces, { paths });
    const ratio = figures.seconds / bare.seconds;
    console.log(
      `Parsing the lines of ${traces.toLocaleString('en')} traces (${gigabytes.toFixed(2)} GB): ${shown(bare)}`,
    );
    console.log(`Auditing them: ${shown(figures)}, ${ratio.toFixed(2)} times as long (targets: 3 times, 250 MB)`);
    if (ratio > 3 || figures.megabytes >= 250) process.exitCode = 1;
  },
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const cwd = mkdtempSync(join(tmpdir(), 'faithgate-bench-'));
  try {
    await PARTS[part](cwd);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
