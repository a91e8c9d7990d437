import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { evaluate } from '../../src/index.js';
import { API_KEY, startAnthropic } from '../fakes/anthropic.js';
import { jsonl } from './cases.js';
import { folder, writeFiles } from './folder.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = resolve(ROOT, process.env.FAITHGATE_DIST ?? 'dist');

/** Closes a fake when the test ends. */
export async function started(starting) {
  const fake = await starting;
  onTestFinished(() => fake.close());
  return fake;
}

/** Starts a script of the bundle with nothing of this process's environment but `PATH`. */
export function launch(script, args, { cwd, env }) {
  const child = spawn(process.execPath, [resolve(DIST, script), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  return Object.assign(
    once(child, 'close').then(([code]) => ({ code, ...output })),
    { child },
  );
}

/** A user's repository with these cases in `golden/`, and a fake Anthropic API for it. */
export async function project(cases, files = {}) {
  const cwd = folder({ ...(cases && { 'golden/cases.jsonl': jsonl(cases) }), ...files });
  const api = await started(startAnthropic());
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    api,
    read,
    has: (name) => existsSync(join(cwd, name)),
    write: (more) => writeFiles(cwd, more),
    setCases: (next) => writeFiles(cwd, { 'golden/cases.jsonl': jsonl(next) }),
    report: (out = '.faithgate') => JSON.parse(read(`${out}/report.json`)),
    /** Runs the source in this process. */
    evaluate: (settings = {}, options = {}) =>
      evaluate({ 'anthropic-api-key': API_KEY, 'base-url': api.url, ...settings }, { cwd, ...options }),
    /** Runs the built CLI. */
    cli: (args, env = {}) =>
      launch('cli.js', args, { cwd, env: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.url, ...env } }),
  };
}
