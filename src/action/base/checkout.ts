// Gets another commit's files, without touching the user's checkout.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { pipelineEnvironment } from '../../io/environment.js';
import { messageOf } from '../../text/input-error.js';
import { type Step, temporaryFolder } from '../step.js';
import { askWorkspaceGit, TRUST_WORKSPACE } from '../workspace-git.js';

const GIT_TIMEOUT_MS = 300_000;
/** A runner's own git config can name a folder of the repository for hooks, which would run that commit's code. */
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null'];

export class CheckoutError extends Error {}

/** A copy of the workspace as it was at another commit. `repository` is where in it the commit's files are. */
export interface CommitCopy {
  workspace: string;
  repository: string;
}

/** Signs git in to GitHub as actions/checkout does, but by variables, so that the token is in no file or command line. */
function signIn({ inputs }: Step): NodeJS.ProcessEnv {
  const token = inputs.values['github-token'];
  const server = (process.env.GITHUB_SERVER_URL ?? 'https://github.com').replace(/\/$/, '');
  if (!token) return {};
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${server}/.extraheader`,
    GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  };
}

async function unpack(step: Step, checkout: string, commit: string, cwd: string): Promise<void> {
  const ask = (...question: string[]) => askWorkspaceGit(checkout, ...question);
  const git = (args: string[], more: NodeJS.ProcessEnv = {}) => {
    const env = { ...pipelineEnvironment(process.env), GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1', ...more };
    return promisify(execFile)('git', [...NO_HOOKS, ...args], {
      cwd,
      env,
      signal: step.signal,
      timeout: GIT_TIMEOUT_MS,
    });
  };
  await git(['init', '--quiet']);
  const isInCheckout = ask('cat-file', '-t', commit) === 'commit';
  const source = isInCheckout
    ? [`--upload-pack=git -c '${TRUST_WORKSPACE}' upload-pack`, '--', checkout]
    : ['--', ask('remote', 'get-url', 'origin') ?? 'origin'];
  await git(['fetch', '--quiet', '--depth=1', '--no-tags', ...source, commit], signIn(step));
  await git(['checkout', '--quiet', '--detach', commit]);
}

/** Gives `work` the files of `commit`, of the repository that is checked out at `checkout`, and then removes them. */
export async function withCommitCopy<T>(
  step: Step,
  { checkout, commit }: { checkout: string; commit: string },
  work: (copy: CommitCopy) => Promise<T>,
): Promise<T> {
  const workspace = mkdtempSync(join(temporaryFolder(), 'commit-'));
  const repository = join(workspace, relative(step.workspace, checkout));
  try {
    mkdirSync(repository, { recursive: true });
    await unpack(step, checkout, commit, repository).catch((error) => {
      throw new CheckoutError(messageOf(error));
    });
    return await work({ workspace, repository });
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}
