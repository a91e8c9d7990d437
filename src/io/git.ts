import { execFileSync } from 'node:child_process';
import type { Environment } from '../text/secrets.js';

/** Git's answer; undefined when it has none, or is not installed. */
export function askGit(cwd: string, question: readonly string[], { PATH, HOME }: Environment): string | undefined {
  try {
    return execFileSync('git', question, {
      cwd,
      env: { PATH, HOME },
      maxBuffer: Number.POSITIVE_INFINITY,
      stdio: ['ignore', 'pipe', 'ignore'],
    })
      .toString()
      .trim();
  } catch {
    return undefined;
  }
}
