import { execFileSync } from 'node:child_process';

/** Git without the developer's own hooks, signing or identity. */
export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Commits every file, in a new repository if need be, and gives the commit. */
export function commitAll(cwd) {
  git(cwd, 'init', '--quiet', '--initial-branch', 'main');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--quiet', '--allow-empty', '--message', 'Change');
  return git(cwd, 'rev-parse', 'HEAD');
}
