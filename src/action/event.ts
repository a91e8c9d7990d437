import { readFileSync } from 'node:fs';
import * as z from 'zod';
import type { Environment } from '../text/secrets.js';

/** On `workflow_run`: the run that ended. GitHub writes these facts, though a fork picks its branch's name. */
export interface Upstream {
  event: string | undefined;
  conclusion: string | undefined;
  /** Where the commit came from, as owner/name. */
  repository: string | undefined;
  branch: string | undefined;
  isFork: boolean;
}

/** What the workflow run is about. */
export interface Event {
  name: string;
  ref: string;
  /** The commit to show and link to: a pull request's head, not its test merge. */
  commit: string | undefined;
  pullRequest: number | undefined;
  /** The pull request's labels when the event was sent. A re-run gets the same event again. */
  labels: string[];
  /** In a merge queue: the last pull request of the group. */
  queued: number | undefined;
  /** The branch to compare with, on a pull request or in a merge queue. For a layer of a stack it is the trunk. */
  baseBranch: string | undefined;
  /** That branch's commit as the event has it. `findBaseCommit` is more exact. */
  baseCommit: string | undefined;
  /** On `pull_request`: the commit in which GitHub merged the change into its base. */
  testMerge: string | undefined;
  isStacked: boolean;
  /** Whether GitHub withholds the repository's secrets, as it does from forks and Dependabot. */
  lacksSecrets: boolean;
  /** The gate's workflow, as the API takes it. On `workflow_run` it is the one that ended. */
  workflow: string | number | undefined;
  /** Set only on a branch's own run, which alone may become a base. */
  branch: string | undefined;
  /** On a push: where the branch was before. */
  before: string | undefined;
  defaultBranch: string | undefined;
  upstream: Upstream | undefined;
}

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? undefined);

const branchSchema = z.object({ ref: text, sha: text }).nullish();

const pullRequestSchema = z.object({
  number: z.number(),
  head: z.object({ sha: text, repo: z.object({ full_name: text }).nullish() }).nullish(),
  base: branchSchema,
  stack: z.object({ base: branchSchema }).nullish(),
  labels: z.array(z.object({ name: z.string() })).nullish(),
});

const payloadSchema = z.object({
  before: text,
  repository: z.object({ default_branch: text }).nullish(),
  pull_request: pullRequestSchema.optional(),
  merge_group: z.object({ base_ref: text, base_sha: text, head_ref: text }).optional(),
  workflow_run: z
    .object({
      workflow_id: z.number().optional(),
      event: text,
      conclusion: text,
      head_sha: text,
      head_branch: text,
      head_repository: z.object({ full_name: text }).nullish(),
      pull_requests: z.array(pullRequestSchema).nullish(),
    })
    .optional(),
});

type Payload = Partial<z.infer<typeof payloadSchema>>;
type WorkflowRun = NonNullable<Payload['workflow_run']>;

/** The events on which a run is a branch's own. */
export const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;

function readPayload(path: string | undefined): Payload {
  try {
    return payloadSchema.parse(JSON.parse(readFileSync(path ?? '', 'utf8')));
  } catch {
    return {};
  }
}

const branchName = (ref: string | undefined): string | undefined => ref?.replace(/^refs\/heads\//, '') || undefined;

const isOther = (repository: string | undefined, own: string | undefined): boolean =>
  repository !== undefined && repository.toLowerCase() !== own?.toLowerCase();

function readUpstream(run: WorkflowRun, ownRepository: string | undefined): Upstream {
  const repository = run.head_repository?.full_name;
  const isFork = isOther(repository, ownRepository);
  return { event: run.event, conclusion: run.conclusion, repository, branch: run.head_branch, isFork };
}

/** A run lists the pull requests that match its branch, which need not include the one that started it. */
function listedPullRequest({ pull_requests, head_sha }: WorkflowRun): Payload['pull_request'] {
  const matching = (pull_requests ?? []).filter(({ head }) => !head_sha || !head?.sha || head.sha === head_sha);
  return matching.length === 1 ? matching[0] : undefined;
}

export function readEvent(env: Environment): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref = '' } = env;
  const { before, repository, pull_request, merge_group, workflow_run } = readPayload(env.GITHUB_EVENT_PATH);
  const upstream = workflow_run && readUpstream(workflow_run, env.GITHUB_REPOSITORY);
  const pullRequest = workflow_run && !upstream?.isFork ? listedPullRequest(workflow_run) : pull_request;
  const queued = merge_group && QUEUE_BRANCH.exec(merge_group.head_ref ?? ref)?.[1];
  // On workflow_run, the ref is the default branch.
  const otherBase = upstream?.event === 'pull_request' ? ref : env.GITHUB_BASE_REF;
  const base = pullRequest?.stack?.base ?? pullRequest?.base;
  const isFromFork = isOther(pull_request?.head?.repo?.full_name, env.GITHUB_REPOSITORY);
  return {
    name,
    ref,
    commit: workflow_run?.head_sha ?? pullRequest?.head?.sha ?? env.GITHUB_SHA,
    pullRequest: pullRequest?.number,
    labels: pullRequest?.labels?.map((label) => label.name) ?? [],
    queued: queued ? Number(queued) : undefined,
    baseBranch: branchName(base?.ref ?? merge_group?.base_ref ?? otherBase),
    baseCommit: base?.sha ?? merge_group?.base_sha ?? (upstream?.event === 'pull_request' ? env.GITHUB_SHA : undefined),
    // Some runners, such as act, check out the head itself.
    testMerge: name === 'pull_request' && env.GITHUB_SHA !== pull_request?.head?.sha ? env.GITHUB_SHA : undefined,
    isStacked: base?.ref !== pullRequest?.base?.ref,
    lacksSecrets: name === 'pull_request' && (isFromFork || env.GITHUB_ACTOR === 'dependabot[bot]'),
    workflow: workflow_run?.workflow_id ?? /([^/@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1],
    branch: BRANCH_EVENTS.includes(name) && ref.startsWith('refs/heads/') ? branchName(ref) : undefined,
    before,
    defaultBranch: repository?.default_branch,
    upstream,
  };
}

/** The branches whose runs may have left a base. A branch that has none of its own has grown from the default one. */
export const baseBranches = ({ baseBranch, branch, defaultBranch }: Event): string[] => [
  ...new Set([baseBranch ?? branch, defaultBranch].flatMap((each) => each ?? [])),
];
