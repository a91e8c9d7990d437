// The commit status that `post` sets, which a repository can require.
import { FORK_STATUS } from '../commands/init/workflows.js';
import { githubOrigin } from '../commands/local-context.js';
import { exitCodeOf } from '../gate/decide.js';
import type { Report } from '../model/report.js';
import { headline } from '../report/headline.js';
import type { Settings } from '../settings/resolve.js';
import { excerpt } from '../text/wording.js';
import { keyPart } from './actions-cache.js';
import { identifyGate } from './gate-identity.js';
import { type Api, couldNot, type GitHub } from './github.js';
import { findPullRequest } from './pull-request.js';
import type { Step } from './step.js';

interface CommitStatus {
  state: 'success' | 'failure' | 'error';
  description: string;
}

/** GitHub refuses a longer description, and one with a character beyond the basic plane. */
const asDescription = (text: string): string => excerpt(text.replace(/[\ud800-\udfff]/g, ''), 139);

/** A run that was skipped exits 0, but a required status must not be green for it. */
export function toCommitStatus(report: Report): CommitStatus {
  const { title, why } = headline(report);
  const description = `${title}: ${why}`;
  if (report.overridden !== undefined) return { state: 'success', description };
  if (report.status === 'incomplete' || report.status === 'skipped') return { state: 'error', description };
  return { state: exitCodeOf(report) === 0 ? 'success' : 'failure', description };
}

/** Whether another gate of the same run has left the shared status red. Each gate signs the fragment of its link. */
async function isRedForAnother({ octokit, repo }: Api, ref: string, link: string): Promise<boolean> {
  const newestFirst = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, {
    ...repo,
    ref,
    per_page: 100,
  });
  const others = newestFirst.filter(
    ({ target_url }) => target_url !== link && target_url?.startsWith(link.replace(/#.*/, '#')),
  );
  const latest = new Map(others.toReversed().map(({ target_url, state }) => [target_url, state]));
  return [...latest.values()].some((state) => state !== 'success');
}

export async function setStatus(
  github: GitHub,
  { event, inputs, runner, signal }: Step,
  { 'comment-key': key }: Settings,
  { state, description }: CommitStatus,
): Promise<void> {
  const { commit: sha = '' } = event;
  const gate = identifyGate(key, inputs, process.env);
  const run = githubOrigin(process.env, sha).run_url;
  const signed = run && !key && gate.name ? `${run}#${keyPart([gate.key, gate.subject])}` : undefined;
  const context = key ? `${FORK_STATUS} (${key})` : FORK_STATUS;
  const status = { sha, context, state, description: asDescription(description), target_url: signed ?? run };
  if (signal.aborted) return;
  await github
    .ask(async (api) => {
      // Judging takes a while, in which the fork may have pushed again.
      if ((await findPullRequest(api, event))?.head !== sha) return;
      if (signed && state === 'success' && (await isRedForAnother(api, sha, signed))) {
        runner.warn(
          `Another gate has failed "${context}", so that is left standing. Give each gate its own comment-key.`,
        );
      } else await api.octokit.rest.repos.createCommitStatus({ ...api.repo, ...status });
    })
    .catch((error) => {
      throw couldNot('set the commit status', 'statuses: write', error);
    });
}
