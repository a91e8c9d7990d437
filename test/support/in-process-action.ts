import { vi } from 'vitest';
import * as cacheProcess from '../../src/action/cache-process.js';
import { runAction } from '../../src/action/run-action.js';

/** Stands in for the cache's process. It does not read the toolkit's output, so a test of a failing cache spawns. */
async function askToolkitHere(task) {
  const [cwd, { GITHUB_WORKSPACE }] = [process.cwd(), process.env];
  try {
    return { matched: await cacheProcess.callToolkit(task), hadTrouble: false };
  } finally {
    process.chdir(cwd);
    Object.assign(process.env, { GITHUB_WORKSPACE });
  }
}

async function run({ cwd, env }) {
  const before = { cwd: process.cwd(), env: process.env, listeners: process.listeners('uncaughtException') };
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(cacheProcess, 'askCache').mockImplementation(askToolkitHere),
    ...['stdout', 'stderr'].map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    ),
  ];
  process.env = { ...before.env, ...env };
  process.chdir(cwd);
  try {
    const code = await runAction();
    return { code, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    for (const listener of process.listeners('uncaughtException')) {
      if (!before.listeners.includes(listener)) process.off('uncaughtException', listener);
    }
    process.env = before.env;
    process.chdir(before.cwd);
  }
}

let last: Promise<unknown> = Promise.resolve();

/** Runs the action's source in this process. A job takes over its variables and its output, so jobs take turns. */
export function runHere(job) {
  const running = last.then(() => run(job));
  last = running.catch(() => {});
  return running;
}
