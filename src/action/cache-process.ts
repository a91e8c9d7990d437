import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as core from '@actions/core';
import { messageOf } from '../text/input-error.js';

// GitHub's cache toolkit runs in a process of its own. It does not throw when the service fails: it prints an error or
// a warning, and reports a miss, so its output has to be read. It also works on the current folder.

/** A file or folder to keep in the Actions cache: `name`, inside `folder`. */
export interface CachePath {
  folder: string;
  name: string;
}

export type CacheTask = CachePath & { verb: 'restore' | 'save'; key: string; prefixes?: string[] };

/** `matched` is the key of the entry that was restored or saved. */
export interface CacheOutcome {
  matched?: string;
  hadTrouble: boolean;
}

/** Resolves to the key that was restored or saved. It changes this process's folder and workspace. */
export async function callToolkit({ verb, folder, name, key, prefixes }: CacheTask): Promise<string | undefined> {
  const cache = await import('@actions/cache');
  // The toolkit matches entries by the literal path and unpacks them relative to the workspace. Posing as the
  // workspace keeps the path the same on every runner, and keeps out the checkout, which a pull request controls.
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  process.env.GITHUB_WORKSPACE = process.cwd();
  if (verb === 'restore') return cache.restoreCache([name], key, prefixes);
  return (await cache.saveCache([name], key)) === -1 ? undefined : key;
}

/** The other process: reads one task a line, and ends each task's output with its id and the matched key. */
export async function serveCache(): Promise<number> {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, ...task } = JSON.parse(line) as CacheTask & { id: string };
    const matched = await callToolkit(task).catch((error) =>
      core.warning(`The Actions cache could not be used: ${messageOf(error)}`),
    );
    core.info(`${id}${matched ?? ''}`);
  }
  return 0;
}

let running: { child: ChildProcessByStdio<Writable, Readable, null>; lines: AsyncIterator<string> } | undefined;
let lastTask: Promise<unknown> = Promise.resolve();

/** The process ends with this one, when its input closes. */
function start(): NonNullable<typeof running> {
  const child = spawn(process.execPath, [process.argv[1] ?? '', 'cache'], { stdio: ['pipe', 'pipe', 'inherit'] });
  // A process that cannot start or has died shows as the end of its output.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  return { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
}

async function perform(task: CacheTask): Promise<CacheOutcome> {
  running ??= start();
  const { child, lines } = running;
  const id = randomUUID();
  child.stdin.write(`${JSON.stringify({ id, ...task })}\n`);
  let hadTrouble = false;
  for (let next = await lines.next(); !next.done; next = await lines.next()) {
    const [, matched] = next.value.split(id);
    if (matched !== undefined) return { matched: matched || undefined, hadTrouble };
    hadTrouble ||= /^::(error|warning)::/.test(next.value);
    // The job is none the worse for a cache that is out of order.
    core.info(next.value.replace(/^::error/, '::warning'));
  }
  running = undefined;
  core.warning('The Actions cache could not be used: its process ended early.');
  return { hadTrouble: true };
}

/** Tasks run one after the other. */
export function askCache(task: CacheTask): Promise<CacheOutcome> {
  const outcome = lastTask.then(() => perform(task));
  lastTask = outcome;
  return outcome;
}
