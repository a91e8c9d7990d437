import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { onExit } from 'signal-exit';
import type { CommandEndpoint } from '../../../settings/sources.js';
import type { Environment } from '../../../text/secrets.js';

const IS_WINDOWS = process.platform === 'win32';
/** Between SIGTERM and SIGKILL: time for a wrapper such as `docker run` to pass the signal on. */
const GRACE_MS = 2000;

const isRunning = ({ pid, exitCode, signalCode }: ChildProcess): boolean =>
  pid !== undefined && exitCode === null && signalCode === null;

/** Slim Linux images have no `pgrep`, and macOS has no /proc. */
function childrenOf(pid: number): number[] {
  try {
    const tasks = `/proc/${pid}/task`;
    const listed =
      process.platform === 'linux'
        ? readdirSync(tasks).map((task) => readFileSync(`${tasks}/${task}/children`, 'utf8'))
        : spawnSync('pgrep', ['-P', String(pid)]).stdout;
    return String(listed).match(/\d+/g)?.map(Number) ?? [];
  } catch {
    return [];
  }
}

const treeOf = (pid: number): number[] => [pid, ...childrenOf(pid).flatMap(treeOf)];

/** The child's process group and, until its id is free for another process to take, the descendants that left it. */
function targetsOf(child: ChildProcess): number[] {
  if (child.pid === undefined || IS_WINDOWS) return [];
  return [-child.pid, ...(isRunning(child) ? treeOf(child.pid) : [])];
}

function signalAll(targets: readonly number[], signal: NodeJS.Signals): void {
  for (const target of targets) {
    try {
      process.kill(target, signal);
    } catch {
      // It has ended already.
    }
  }
}

function kill(child: ChildProcess, targets = targetsOf(child)): void {
  signalAll(targets, 'SIGKILL');
  if (IS_WINDOWS && isRunning(child))
    spawnSync('taskkill', ['/pid', `${child.pid}`, '/t', '/f'], { windowsHide: true });
}

/** Runs `work` with a command in a process group of its own, and then ends the command and whatever it started. */
export async function withTree<T>(
  { command, cwd }: CommandEndpoint,
  env: Environment,
  work: (child: ChildProcessWithoutNullStreams) => Promise<T>,
): Promise<T> {
  const [program = '', ...args] = [command].flat();
  const shell = typeof command === 'string';
  const child = spawn(program, args, { cwd, env, shell, detached: !IS_WINDOWS, windowsHide: true });
  // The terminal's signals do not reach another group, so the command would outlive a program that one of them ends.
  const stopWatching = onExit(() => kill(child));
  try {
    return await work(child);
  } finally {
    const targets = targetsOf(child);
    if (isRunning(child) && !IS_WINDOWS) {
      signalAll(targets, 'SIGTERM');
      await once(child, 'exit', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => {});
    }
    kill(child, targets);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    child.unref();
    stopWatching();
  }
}
