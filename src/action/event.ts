import { readFileSync } from 'node:fs';
import * as z from 'zod';
import type { Environment } from '../text/secrets.js';

/** What the workflow run is about. */
export interface Event {
  name: string;
  ref: string;
  /** The commit to show and link to: a pull request's head, not its test merge. */
  commit: string | undefined;
  pullRequest: number | undefined;
  /** The branch to compare with, on a pull request or in a merge queue. */
  baseBranch: string | undefined;
  /** Set only on a branch's own run, which alone may become a base. */
  branch: string | undefined;
}

const pullRequestSchema = z.object({
  number: z.number(),
  head: z.object({ sha: z.string().optional() }).optional(),
  base: z.object({ ref: z.string().optional() }).optional(),
});

const payloadSchema = z.object({
  pull_request: pullRequestSchema.optional(),
  merge_group: z.object({ base_ref: z.string().optional() }).optional(),
  workflow_run: z
    .object({ head_sha: z.string().optional(), pull_requests: z.array(pullRequestSchema).optional() })
    .optional(),
});

const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

function readPayload(path: string | undefined): z.infer<typeof payloadSchema> {
  try {
    return payloadSchema.parse(JSON.parse(readFileSync(path ?? '', 'utf8')));
  } catch {
    return {};
  }
}

const branchOf = (ref: string | undefined): string | undefined => ref?.replace(/^refs\/heads\//, '') || undefined;

export function readEvent(env: Environment): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref = '' } = env;
  const { pull_request, merge_group, workflow_run } = readPayload(env.GITHUB_EVENT_PATH);
  const pullRequest = pull_request ?? workflow_run?.pull_requests?.[0];
  return {
    name,
    ref,
    commit: pullRequest?.head?.sha ?? workflow_run?.head_sha ?? env.GITHUB_SHA,
    pullRequest: pullRequest?.number,
    baseBranch: branchOf(pullRequest?.base?.ref ?? merge_group?.base_ref ?? env.GITHUB_BASE_REF),
    branch: BRANCH_EVENTS.includes(name) && ref.startsWith('refs/heads/') ? branchOf(ref) : undefined,
  };
}

/** Names the gate: `comment-key`, or else its workflow, job and step, on whatever branch. */
export function gateKeyOf(settings: { 'comment-key'?: string }, env: Environment): string {
  const { GITHUB_WORKFLOW_REF: file, GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, GITHUB_ACTION: step } = env;
  return settings['comment-key'] ?? [file?.replace(/@.*/, ''), workflow, job, step].join('/');
}
