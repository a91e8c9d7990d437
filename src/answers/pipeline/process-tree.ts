import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { CommandEndpoint } from '../../settings/sources.js';
import type { Environment } from '../../text/secrets.js';

const IS_WINDOWS = process.platform === 'win32';
/** Between SIGTERM and SIGKILL: time for a wrapper such as `docker run` to pass the signal on. */
const GRACE_MS = 2000;

const running = new Set<ChildProcess>();

const hasExited = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

/** Pairs of a process and its parent. Slim Linux images have no `ps`, and macOS has no /proc. */
function processTable(): number[][] {
  if (process.platform !== 'linux') {
    const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
    return (stdout ?? '').split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  }
  const entries = orNothing(() => readdirSync('/proc')) ?? [];
  return entries
    .filter((entry) => /^\d+$/.test(entry))
    .map((pid) => {
      const stat = orNothing(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '';
      return [Number(pid), Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2])];
    });
}

/** Any process may be gone by the time that it is read or signalled. */
function orNothing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The child's process group, and its descendants by id, since some leave the group. */
function targetsOf(child: ChildProcess): number[] {
  if (child.pid === undefined) return [];
  // Once the child has exited its id may be another process's, and its children have a new parent.
  if (hasExited(child)) return [-child.pid];
  const table = processTable();
  const tree = new Set([child.pid]);
  for (const member of tree) {
    for (const [pid, parent] of table) if (pid && parent === member) tree.add(pid);
  }
  return [-child.pid, ...tree];
}

function signalAll(targets: readonly number[], signal: NodeJS.Signals): void {
  for (const target of targets) orNothing(() => process.kill(target, signal));
}

function killNow(child: ChildProcess): void {
  if (!IS_WINDOWS) signalAll(targetsOf(child), 'SIGKILL');
  else if (child.pid !== undefined && !hasExited(child)) {
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
  }
}

function killAllRunning(): void {
  for (const child of running) killNow(child);
}

/** Starts a command in a process group of its own. `endTree` must follow, however the command ends. */
export function startTree({ command, cwd }: CommandEndpoint, env: Environment): ChildProcessWithoutNullStreams {
  const [program = '', ...args] = [command].flat();
  const shell = typeof command === 'string';
  const child = spawn(program, args, { cwd, env, shell, detached: !IS_WINDOWS, windowsHide: true });
  if (running.size === 0) process.on('exit', killAllRunning);
  running.add(child);
  return child;
}

function exitOrGrace(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, GRACE_MS);
    child.once('exit', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Ends the command and whatever it started, and lets go of its pipes. */
export async function endTree(child: ChildProcessWithoutNullStreams): Promise<void> {
  if (!IS_WINDOWS && child.pid !== undefined && !hasExited(child)) {
    const targets = targetsOf(child);
    signalAll(targets, 'SIGTERM');
    await exitOrGrace(child);
    signalAll(targets, 'SIGKILL');
  }
  killNow(child);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  child.unref();
  running.delete(child);
  if (running.size === 0) process.off('exit', killAllRunning);
}
