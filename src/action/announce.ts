import { canBeOverridden, exitCodeOf } from '../gate/decide.js';
import type { Report } from '../model/report.js';
import { headline } from '../report/headline.js';
import { renderComment, renderProblems } from '../report/markdown/render.js';
import type { Settings } from '../settings/resolve.js';
import { annotate } from './annotations.js';
import { type Posted, upsertComment } from './comment.js';
import { newMarker } from './comment-marker.js';
import { identifyGate } from './gate-identity.js';
import { describeFailure, isForbidden } from './github.js';
import type { CommentSettings } from './inputs.js';
import type { Step } from './step.js';

const QUEUE_REJECTION =
  '**The merge queue rejected this pull request.** It was judged together with the base branch and the pull requests ahead of it.';
const QUEUE_ACCEPTANCE = '**In the merge queue, this gate no longer rejects this pull request.**';

const MISSING_PERMISSION =
  'The job needs "permissions: pull-requests: write". A pull request from a fork never gets that; "faithgate init --forks" writes a workflow that comments on those. ';

/** Trouble with the comment is a warning, since the verdict does not depend on it. */
async function comment(
  { runner, event, github, inputs, signal }: Step,
  settings: CommentSettings,
  markdown: string,
  { isRed, isNews }: { isRed: boolean; isNews: boolean },
): Promise<Posted | undefined> {
  // A cancelled run has seconds left, and is most often cancelled by a newer run, whose comment it must not replace.
  if (settings.comment === 'never' || settings.shard !== undefined || signal.aborted) return undefined;
  if (!github) {
    if (event.pullRequest !== undefined) runner.warn('No comment was posted, because github-token is empty.');
    return undefined;
  }
  const gate = identifyGate(settings['comment-key'], inputs, process.env);
  // The queue's verdict is on other commits than the pull request's, so it has a comment of its own.
  const posting =
    event.queued === undefined
      ? { marker: newMarker(gate, event, process.env), body: markdown, mayCreate: isNews }
      : {
          marker: newMarker({ ...gate, commentKey: `${gate.commentKey}/queue` }, event, process.env),
          body: `${isRed ? QUEUE_REJECTION : QUEUE_ACCEPTANCE}\n\n${markdown}`,
          mayCreate: isRed,
        };
  try {
    const posted = await github.ask((api) => upsertComment(api, { ...posting, event, log: runner }));
    if (posted) runner.setOutputs({ 'comment-url': posted.html_url });
    return posted;
  } catch (error) {
    const advice = isForbidden(error) ? MISSING_PERMISSION : '';
    runner.warn(
      `Could not post the comment (${describeFailure(error)}). ${advice}The job summary has the same report.`,
    );
    return undefined;
  }
}

/** A failure says how it can be overridden. The reports do not: they outlive the pull request. */
function overrideAdvice(report: Report, { 'override-label': label }: Settings): string | undefined {
  if (label === undefined || !canBeOverridden(report) || exitCodeOf(report) === 0) return undefined;
  return `To merge this change all the same, add the label "${label}" to the pull request, and run the check again.`;
}

/** The comment, then the step's own error or warning, then the annotations. Resolves to the comment. */
export async function announceVerdict(step: Step, report: Report, settings: Settings): Promise<Posted | undefined> {
  const { runner } = step;
  const isRed = exitCodeOf(report) !== 0;
  const isClean = report.status === 'passed' && !report.cautions?.length;
  const isNews = settings.comment === 'always' || !isClean;
  const markdown = renderComment(report, overrideAdvice(report, settings));
  const posted = await comment(step, settings, markdown, { isRed, isNews });

  const { title, why, more } = headline(report);
  const verdict = [`${title}: ${why}`, ...more].join('\n');
  if (isRed) runner.fail(verdict);
  else if (!isClean && !report.shard) runner.warn(verdict);
  if (settings.annotations && !report.shard && !report.audit) annotate(report);
  return posted;
}

/** For a run that made no report. An earlier green comment must not outlive the run that it spoke for. */
export async function announceProblems(step: Step, message: string, settings: CommentSettings): Promise<void> {
  const { runner, inputs } = step;
  const { name } = identifyGate(settings['comment-key'], inputs, process.env);
  const markdown = renderProblems(name === undefined ? message : `Gate: ${name}\n${message}`);
  try {
    runner.setOutputs({ passed: 'false' });
  } catch {
    // A full disk may be the very problem that is being announced.
  }
  runner.summarise(markdown);
  await comment(step, settings, markdown, { isRed: true, isNews: false });
  runner.fail(message);
}
