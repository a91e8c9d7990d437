import { exitCodeOf, skipsBaseLimits } from '../gate/decide.js';
import type { Report } from '../model/report.js';
import { headline } from '../report/headline.js';
import { COMMENT_SIZE, renderMarkdown, renderProblems } from '../report/markdown/render.js';
import type { Settings } from '../settings/resolve.js';
import { messageOf } from '../text/input-error.js';
import { annotate } from './annotations.js';
import { type Event, gateKeyOf } from './event.js';
import type { CommentSettings } from './inputs.js';
import type { Runner } from './runner.js';

export interface Step {
  runner: Runner;
  event: Event;
  workspace: string;
  signal: AbortSignal;
}

async function comment(
  { runner, event, signal }: Step,
  settings: CommentSettings,
  body: string,
  mayCreate: boolean,
): Promise<void> {
  const { 'github-token': token } = settings;
  // A cancelled run has seconds left, and is most often cancelled by a newer run, whose comment it must not replace.
  if (settings.comment === 'never' || settings.shard !== undefined || signal.aborted) return;
  if (!token) {
    if (event.pullRequest !== undefined) runner.warn('No comment was posted, because github-token is empty.');
    return;
  }
  try {
    const { postComment } = await import('./comment.js');
    const repository = process.env.GITHUB_REPOSITORY ?? '';
    const gateKey = gateKeyOf(settings, process.env);
    const url = await postComment({ token, repository, event, gateKey, body, mayCreate, signal, log: runner });
    if (url) runner.setOutputs({ 'comment-url': url });
  } catch (error) {
    runner.warn(`Could not post the comment: ${messageOf(error)}`);
  }
}

/** The comment, then the step's own error or warning, then the annotations. */
export async function announceVerdict(step: Step, report: Report, settings: Settings): Promise<void> {
  const { runner } = step;
  // A push to a pull request's branch checks fewer limits than its own run, whose red comment it must not turn green.
  if (!skipsBaseLimits(report)) {
    await comment(
      step,
      settings,
      renderMarkdown(report, COMMENT_SIZE),
      settings.comment === 'always' || report.status !== 'passed',
    );
  }
  const { title, why, more } = headline(report);
  const verdict = [`${title}: ${why}`, ...more].join('\n');
  if (exitCodeOf(report) !== 0) runner.fail(verdict);
  else if (report.status !== 'passed' && !report.shard) runner.warn(verdict);
  if (settings.annotations && !report.shard) annotate(report);
}

/** For a run that made no report. An earlier green comment must not outlive the run that it spoke for. */
export async function announceProblems(step: Step, message: string, settings: CommentSettings): Promise<void> {
  step.runner.setOutputs({ passed: 'false' });
  step.runner.summarise(renderProblems(message));
  await comment(step, settings, renderProblems(message), false);
  step.runner.fail(message);
}
