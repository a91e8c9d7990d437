import { relative, resolve } from 'node:path';
import { forwardSlashes, isWithin } from '../../io/paths.js';
import { type ConfigFile, parseConfig, USUAL_PLACES } from '../../settings/config-file.js';
import type { BaseConfig, Settings } from '../../settings/resolve.js';
import { InputError } from '../../text/input-error.js';
import { type Api, describeFailure, httpStatus } from '../github.js';
import { findPullRequest } from '../pull-request.js';
import type { Step } from '../step.js';
import { findBaseCommit } from './commit.js';

const DEFERRED = "The gate uses the base commit's config. These edits will apply after the merge:";

export const deferredNote = ({ deferred }: Settings): string[] =>
  deferred.length > 0 ? [`${DEFERRED} ${deferred.join('; ')}.`] : [];

/** Undefined when the commit has no such file. */
async function readFileAt({ octokit, repo }: Api, path: string, ref: string): Promise<Buffer | undefined> {
  try {
    const { data } = await octokit.rest.repos.getContent({ ...repo, path, ref });
    if ('encoding' in data && data.encoding === 'base64') return Buffer.from(data.content, 'base64');
  } catch (error) {
    if (httpStatus(error) === 404) return undefined;
    throw error;
  }
  throw new InputError(
    `${path}: on the base commit, this is not a file, or it is over 1 MB. Check the "config" input.`,
  );
}

/** The base's config is looked for afresh: the pull request may have moved it, or put another in front of it. */
async function findConfigAt(
  api: Api,
  { inputs, workspace, event }: Step,
  commit: string,
): Promise<ConfigFile | undefined> {
  const named = inputs.values.config;
  for (const place of named ? [named] : USUAL_PLACES) {
    const path = resolve(workspace, place);
    const inRepository = forwardSlashes(relative(workspace, path));
    const bytes = isWithin(workspace, path) ? await readFileAt(api, inRepository, commit) : undefined;
    if (bytes) return parseConfig(bytes, path, workspace);
  }
  if (named) {
    throw new InputError(
      `config-from is base, but the base commit has no ${named}. The path must be the same in the repository as in the workspace. For a new gate, merge its config first, and then add config-from.`,
    );
  }
  // GitHub also answers 404 to a token that cannot see the repository, and then this throws.
  await findPullRequest(api, event);
  return undefined;
}

/**
 * For `config-from: base`. Undefined where the checkout's config applies: without that input, and on a run that is not
 * about a pull request. It never falls back on the pull request's config.
 */
export async function readBaseConfig(step: Step): Promise<BaseConfig | undefined> {
  const { inputs, event, github } = step;
  const isOnDefaultBranch = event.branch !== undefined && event.branch === event.defaultBranch;
  // Under `post`, the checkout is the default branch.
  if (inputs.values['config-from'] !== 'base' || inputs.values.post || isOnDefaultBranch) return undefined;
  if (!github) throw new InputError('config-from is base, but github-token is empty, so the base cannot be read.');
  try {
    return await github.ask(async (api) => {
      // A run on a pull request's own branch also reports on its head commit, so it gets the same gate.
      const commit = (await findBaseCommit(step)) ?? (await findPullRequest(api, event))?.baseCommit;
      if (commit) return { file: await findConfigAt(api, step, commit) };
      if (event.baseBranch === undefined) return undefined;
      throw new InputError(`config-from is base, but this ${event.name} event names no base commit.`);
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `config-from is base, but the base commit's config cannot be read (${describeFailure(error)}). The job needs "permissions: contents: read" and "pull-requests: read". If it has them, re-run it.`,
    );
  }
}
