// Which commit a run is compared with.

import { isForbidden } from '../github.js';
import type { Step } from '../step.js';
import { askWorkspaceGit } from '../workspace-git.js';

const COMMITS_A_PAGE = 100;
const MOST_PAGES = 5;

/** A shallow checkout lacks its parents, but still names them. */
export function parentsInCheckout({ workspace }: Step, commit: string): string[] | undefined {
  const header = askWorkspaceGit(workspace, 'cat-file', 'commit', commit)?.split('\n\n')[0];
  return header?.match(/(?<=^parent )\w+$/gm) ?? undefined;
}

/** The event's own `base.sha` can be older than the commit that GitHub merged the pull request into. */
async function parentOfTestMerge(step: Step, commit_sha: string): Promise<string | undefined> {
  const parents =
    parentsInCheckout(step, commit_sha) ??
    (await step.github?.ask(async ({ octokit, repo }) => {
      const { data } = await octokit.rest.git.getCommit({ ...repo, commit_sha });
      return data.parents.map(({ sha }) => sha);
    }));
  return parents?.length === 2 ? parents[0] : undefined;
}

/** A layer of a stack is built on the layers below, which are not merged yet. It is held against the trunk that it contains. */
function newestOfTrunk({ github, event }: Step, testMerge: string): Promise<string> | undefined {
  return github?.ask(async ({ octokit, repo }) => {
    const basehead = `${event.baseBranch}...${testMerge}`;
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 });
    return data.merge_base_commit.sha;
  });
}

/** The commit of the base branch that the change was tested on. A re-run gets the same one as the first attempt. */
export async function findBaseCommit(step: Step): Promise<string | undefined> {
  const { testMerge, isStacked, baseCommit } = step.event;
  if (testMerge === undefined) return baseCommit;
  try {
    return (await (isStacked ? newestOfTrunk : parentOfTestMerge)(step, testMerge)) ?? baseCommit;
  } catch (error) {
    if (isForbidden(error)) return baseCommit;
    throw error;
  }
}

/** `commit` and its ancestors, the nearest first, as far as the token may see them. */
export async function listAncestors({ github }: Step, commit: string): Promise<string[]> {
  const found = new Set([commit]);
  try {
    for (let page = 1; github && page <= MOST_PAGES; page++) {
      const { data } = await github.ask(({ octokit, repo }) =>
        octokit.rest.repos.listCommits({ ...repo, sha: commit, page, per_page: COMMITS_A_PAGE }),
      );
      for (const { sha } of data) found.add(sha);
      if (data.length < COMMITS_A_PAGE) break;
    }
  } catch (error) {
    if (!isForbidden(error)) throw error;
  }
  return [...found];
}
