import { resolve } from 'node:path';
import { judgeFork } from '../commands/post.js';
import { readForkReport } from '../commands/post-report.js';
import type { MakeReport } from '../commands/publish.js';
import { exitCodeOf } from '../gate/decide.js';
import { isWithin } from '../io/paths.js';
import { notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { excerpt } from '../text/wording.js';
import { setStatus, toCommitStatus } from './commit-status.js';
import type { Upstream } from './event.js';
import { couldNot, type GitHub } from './github.js';
import { openedFrom } from './pull-request.js';
import { runAndAnnounce } from './run-gate.js';
import type { Step } from './step.js';

/** The pull request's number, from the API alone; undefined when there is nothing to post. */
async function findTarget(github: GitHub, { event, runner }: Step, upstream: Upstream): Promise<number | undefined> {
  if ((upstream.event ?? 'pull_request') !== 'pull_request' || upstream.conclusion === 'cancelled') {
    runner.info('The run before this one was cancelled or was not for a pull request, so nothing is posted.');
    return undefined;
  }
  const [only, ...others] = await github
    .ask((api) => openedFrom(api, upstream, event.commit))
    .catch((error) => {
      throw couldNot('find the pull request', 'pull-requests: write', error);
    });
  if (!only) runner.info('No open pull request is at this commit any more, so nothing is posted.');
  if (others.length === 0) return only?.number;
  runner.warn(
    'Several open pull requests are at this commit, so nothing is posted. Close all but one, and re-run this job.',
  );
  return undefined;
}

const judging =
  (claimed: Report): MakeReport =>
  (settings, context) => {
    // Only the fork's run has seen its config. Its word on that can add a warning, and take none away.
    const deferred = claimed.notices.find(({ code }) => code === 'deferred');
    const notices = deferred && [
      notice('caution', 'deferred', `The fork's run says: ${excerpt(deferred.message, 600)}`),
    ];
    return judgeFork(claimed, settings, { ...context, notices });
  };

function postNothing({ runner }: Step): number {
  runner.setOutputs({ status: 'skipped', passed: 'false' });
  return 0;
}

/** The step that gives a fork's run a verdict, a comment and a commit status. */
export async function runPost(outer: Step, settings: Settings, path: string): Promise<number> {
  const { event, github, runner, workspace } = outer;
  if (!event.upstream) {
    throw new InputError(
      `post works only on workflow_run, and this is ${event.name}. "faithgate init --forks" writes the workflow.`,
    );
  }
  if (!github) throw new InputError('post needs github-token, to find the pull request.');
  const pullRequest = await findTarget(github, outer, event.upstream);
  if (pullRequest === undefined) return postNothing(outer);
  // The checkout is the default branch, so that is what the fork is held against, whichever branch it asks to join.
  const base = { baseBranch: event.ref.replace(/^refs\/heads\//, ''), baseCommit: process.env.GITHUB_SHA };
  const step = { ...outer, event: { ...event, pullRequest, ...base } };
  let report: Report;
  try {
    if (isWithin(workspace, resolve(workspace, path))) {
      throw new InputError(
        `post: the fork's artifact is in the checkout, where it can replace the config and the golden set. Download it to \${{ runner.temp }}.`,
      );
    }
    const claimed = readForkReport(path, workspace);
    if (claimed.origin.commit && claimed.origin.commit !== event.commit) {
      runner.warn("The report is of another commit than the pull request's, so nothing is posted.");
      return postNothing(outer);
    }
    // Annotations would land on the default branch's commit, and the run in its trend.
    const quiet = { ...settings, annotations: false, trend: 'off' };
    report = await runAndAnnounce(step, quiet, judging(claimed));
  } catch (error) {
    const description = "faithgate could not judge this run's report. The log says why.";
    await setStatus(github, step, settings, { state: 'error', description }).catch(({ message }) =>
      runner.warn(message),
    );
    throw error;
  }
  await setStatus(github, step, settings, toCommitStatus(report));
  return exitCodeOf(report);
}
