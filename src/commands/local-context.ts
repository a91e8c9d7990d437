import { askGit } from '../io/git.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Log } from '../text/log.js';
import type { Environment } from '../text/secrets.js';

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
