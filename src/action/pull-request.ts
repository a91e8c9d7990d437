import { InputError } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import type { Event, Upstream } from './event.js';
import { type Api, describeFailure } from './github.js';
import type { Step } from './step.js';

/** A pull request as it is now, which may differ from what the event says. */
export interface PullRequest {
  number: number;
  head: string | undefined;
  baseBranch: string | undefined;
  baseCommit: string | undefined;
  labels: string[] | undefined;
}

interface PullRequestReply {
  number: number;
  head?: { sha: string };
  base?: { ref: string; sha: string };
  stack?: { base?: PullRequestReply['base'] } | null;
  labels?: { name: string }[];
}

const fromReply = ({ number, head, base, stack, labels }: PullRequestReply): PullRequest => ({
  number,
  head: head?.sha,
  baseBranch: (stack?.base ?? base)?.ref,
  baseCommit: (stack?.base ?? base)?.sha,
  labels: labels?.map(({ name }) => name),
});

/** GitHub links neither a fork's run nor its commit to the pull request, but it can be found by its branch. */
export async function openedFrom(
  { octokit, repo }: Api,
  { repository = '', branch }: Upstream,
  commit: string | undefined,
): Promise<PullRequest[]> {
  const head = `${repository.split('/')[0]}:${branch}`;
  const open = await octokit.paginate(octokit.rest.pulls.list, { ...repo, state: 'open', head, per_page: 100 });
  return open.filter((each) => each.head.sha === commit && each.head.repo?.full_name === repository).map(fromReply);
}

/** The pull request that the event names, or else the open one whose head is the event's commit. */
export async function findPullRequest(api: Api, event: Event): Promise<PullRequest | undefined> {
  const { octokit, repo } = api;
  const { name, commit, upstream } = event;
  const number = event.pullRequest ?? event.queued;
  if (number !== undefined) return fromReply((await octokit.rest.pulls.get({ ...repo, pull_number: number })).data);
  if (upstream?.repository && upstream.branch) {
    const matching = await openedFrom(api, upstream, commit);
    return matching.length === 1 ? matching[0] : undefined;
  }
  if (!commit || !['push', 'workflow_dispatch', 'workflow_run'].includes(name)) return undefined;
  const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit });
  const open = data.find(({ state, head }) => state === 'open' && head.sha === commit);
  return open && fromReply(open);
}

const isRerun = (): boolean => (process.env.GITHUB_RUN_ATTEMPT ?? '1') !== '1';

/** A re-run gets its first event again. Its verdict on an earlier base would replace the one on the present base. */
export async function refuseRetargetedRun({ github, event }: Step): Promise<void> {
  if (event.name !== 'pull_request' || !isRerun()) return;
  const { baseBranch } = (await github?.ask((api) => findPullRequest(api, event)).catch(() => undefined)) ?? {};
  if (baseBranch === undefined || baseBranch === event.baseBranch) return;
  throw new InputError(
    `This run is of a merge into ${event.baseBranch}, but the pull request now targets ${baseBranch}. Push a commit, or close and reopen it, to start a new run.`,
  );
}

const labelAmong = (labels: readonly string[] | undefined, label: string): string | undefined =>
  labels?.find((name) => name.toLowerCase() === label.toLowerCase());

/** The open pull requests at the same commit as `own` that lack the label. */
async function twinsWithout({ octokit, repo }: Api, own: PullRequest, label: string): Promise<number[]> {
  const open = await octokit.paginate(octokit.rest.pulls.list, { ...repo, state: 'open', per_page: 100 });
  const twins = open.map(fromReply).filter(({ number, head }) => head === own.head && number !== own.number);
  return twins.filter(({ labels }) => !labelAmong(labels, label)).map(({ number }) => number);
}

/**
 * The `override-label`, if the pull request has it now. GitHub attaches a check to a commit, so the label would also
 * turn every other pull request at that commit green. It counts only when they all have it.
 */
export async function findOverride({ github, event, runner }: Step, label?: string): Promise<string | undefined> {
  if (label === undefined) return undefined;
  // By the time of a re-run, a label in the event may have been taken off.
  const inEvent = isRerun() ? undefined : labelAmong(event.labels, label);
  if (!github) return inEvent;
  try {
    return await github.ask(async (api) => {
      const own = await findPullRequest(api, event);
      const found = own && labelAmong(own.labels, label);
      const twins = found ? await twinsWithout(api, own, label) : [];
      if (twins.length === 0) return found;
      runner.warn(
        `The label "${label}" does not count, because it would also pass ${listSome(twins.map((number) => `#${number}`))}, which is at the same commit. Close or label that too, or push a commit to one of them.`,
      );
      return undefined;
    });
  } catch (error) {
    runner.warn(
      `The label "${label}" does not count, because the pull request cannot be read (${describeFailure(error)}). The job needs "permissions: pull-requests: read".`,
    );
    return undefined;
  }
}
