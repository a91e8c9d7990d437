import { execFileSync } from 'node:child_process';
import type { Log } from '../messages/log.js';
import type { Environment } from '../messages/secrets.js';
import type { RunContext } from './context.js';
import type { Report } from './report-schema.js';

/** Where a run on GitHub came from, for the links in its reports. */
export function githubOrigin(env: Environment, commit: string | undefined): Report['origin'] {
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = env;
  const repository_url = repository ? `${server.replace(/\/$/, '')}/${repository}` : null;
  return {
    commit: commit ?? null,
    repository_url,
    run_url: repository_url && run ? `${repository_url}/actions/runs/${run}` : null,
  };
}

/** Git's answer; undefined when it has none, or is not installed. */
export function askGit(cwd: string, question: readonly string[], { PATH, HOME }: Environment): string | undefined {
  try {
    return execFileSync('git', question, {
      cwd,
      env: { PATH, HOME },
      stdio: ['ignore', 'pipe', 'ignore'],
    })
      .toString()
      .trim();
  } catch {
    return undefined;
  }
}

/** The context of the CLI and the library: the workspace is the git checkout around `cwd`, if there is one. */
export function localContext(cwd: string, env: Environment, log: Log, signal: AbortSignal): RunContext {
  const root = askGit(cwd, ['rev-parse', '--show-toplevel'], env);
  return {
    workspace: root ?? cwd,
    env,
    log,
    signal,
    origin: githubOrigin(env, root && askGit(cwd, ['rev-parse', 'HEAD'], env)),
  };
}
