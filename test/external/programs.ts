import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';

const HOW_TO_INSTALL = '"bash .ci/run" installs it, and shows where from.';

// Debian keeps `ip` in sbin, which is on root's PATH alone.
const copiesOf = (name) =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin']
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path));

/** A missing program is a failure: a proof that skipped itself would prove nothing. */
export function locate(name) {
  const [path] = copiesOf(name);
  if (!path) throw new Error(`This proof needs ${name}, which is not on PATH. ${HOW_TO_INSTALL}`);
  return path;
}

/** Runs a program to its end, whatever its exit code. */
export async function run(program, args, { input = '', ...options } = {}) {
  const child = spawn(program.includes('/') ? program : locate(program), args, options);
  // A program may end without reading its input; its exit code tells the rest.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** Runs a program that must succeed, and resolves to what it printed. */
export async function output(program, args, options = {}) {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** The first Node of this major version on PATH, which need not be the one that runs the tests. */
export async function locateNode(major) {
  for (const path of copiesOf('node')) {
    if ((await output(path, ['--version'])).startsWith(`v${major}.`)) return path;
  }
  throw new Error(`This proof needs Node ${major}, which is not on PATH. ${HOW_TO_INSTALL}`);
}

export { git } from '../support/git.js';
