import type { getOctokit } from '@actions/github';
import * as z from 'zod';
import { askedWaitMs, withRetries } from '../io/http.js';
import { InputError, messageOf } from '../text/input-error.js';
import type { Environment } from '../text/secrets.js';
import { excerpt } from '../text/wording.js';

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
}

const LONGEST_WAIT_MS = 60_000;
const REQUEST_TIMEOUT_MS = 20_000;

export const httpStatus = (error: unknown): number | undefined =>
  z.object({ status: z.number() }).safeParse(error).data?.status;

/** Whether the token lacks a permission. GitHub answers 403 to a throttled client too, and 404 for what it hides. */
export const isForbidden = (error: unknown): boolean =>
  [403, 404].includes(httpStatus(error) ?? 0) && askedWaitMs(error) === undefined;

export const describeFailure = (error: unknown): string =>
  `${httpStatus(error) ?? 'no reply'}: ${excerpt(messageOf(error), 200)}`;

/** GitHub's API for one repository. Octokit is loaded with the first request. */
export class GitHub {
  readonly #token: string;
  readonly #env: Environment;
  readonly #signal: AbortSignal;

  constructor(token: string, env: Environment, signal: AbortSignal) {
    this.#token = token;
    this.#env = env;
    this.#signal = signal;
  }

  /** After a passing failure, `requests` is run again from its start, until `withinMs` is up. */
  async ask<T>(requests: (api: Api) => Promise<T>, withinMs?: number): Promise<T> {
    const overall = withinMs ? AbortSignal.any([this.#signal, AbortSignal.timeout(withinMs)]) : this.#signal;
    const baseUrl = this.#env.GITHUB_API_URL || 'https://api.github.com';
    const octokit = (await import('@actions/github')).getOctokit(this.#token, { baseUrl });
    octokit.hook.before('request', (options) => {
      const signal = AbortSignal.any([overall, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
      options.request = { ...options.request, signal };
    });
    const [owner = '', repo = ''] = this.#env.GITHUB_REPOSITORY?.split('/') ?? [];
    return withRetries(() => requests({ octokit, repo: { owner, repo } }), {
      signal: overall,
      longestWaitMs: LONGEST_WAIT_MS,
    });
  }
}

export function couldNot(what: string, permission: string, error: unknown): Error {
  const advice = isForbidden(error) ? `The job needs "permissions: ${permission}".` : 'Re-run this job.';
  return new InputError(`Could not ${what} (${describeFailure(error)}). ${advice}`);
}
