import type { Event, Upstream } from './event.js';
import { type Api, describeFailure } from './github.js';
import type { Step } from './step.js';

/** A pull request as it is now, which may differ from what the event says. */
export interface PullRequest {
  number: number;
  head: string | undefined;
  baseCommit: string | undefined;
  labels: string[] | undefined;
}

interface Reply {
  number: number;
  head?: { sha: string };
  base?: { sha: string };
  labels?: { name: string }[];
}

const fromReply = ({ number, head, base, labels }: Reply): PullRequest => ({
  number,
  head: head?.sha,
  baseCommit: base?.sha,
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

/** The `override-label`, if the pull request has it now. */
export async function findOverride({ github, event, runner }: Step, label?: string): Promise<string | undefined> {
  if (label === undefined) return undefined;
  const current = await github
    ?.ask((api) => findPullRequest(api, event))
    .catch((error) => {
      runner.warn(
        `Could not read the pull request's labels (${describeFailure(error)}). override-label needs "permissions: pull-requests: read".`,
      );
    });
  // By the time of a re-run, a label in the event may have been taken off.
  const isFirstAttempt = (process.env.GITHUB_RUN_ATTEMPT ?? '1') === '1';
  const labels = current?.labels ?? (isFirstAttempt ? event.labels : []);
  return labels.find((name) => name.toLowerCase() === label.toLowerCase());
}
