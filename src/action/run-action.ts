import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE, exitCodeOf } from '../gate/decide.js';
import { InputError, messageOf, unexpected } from '../messages/input-error.js';
import { Progress } from '../messages/progress.js';
import { redactor, secretsIn } from '../messages/secrets.js';
import { headline } from '../report/headline.js';
import { COMMENT_SIZE, renderMarkdown, renderProblems } from '../report/markdown/render.js';
import { runAndWrite } from '../report/publish.js';
import { renderTerminal } from '../report/terminal.js';
import { withInterrupts } from '../run/interrupts.js';
import { githubOrigin } from '../run/local-context.js';
import type { Report } from '../run/report-schema.js';
import { resolveSettings, type Settings } from '../settings/resolve.js';
import { annotate } from './annotations.js';
import { BaseCache } from './base-cache.js';
import { defaultGateKey, type Event, readEvent } from './event.js';
import { type CommentSettings, readInputs, salvageCommentSettings } from './inputs.js';
import { outputsOf } from './outputs.js';
import { trustedCacheDir, withReplyCache } from './reply-cache.js';
import { Runner } from './runner.js';

interface Step {
  runner: Runner;
  event: Event;
  workspace: string;
  signal: AbortSignal;
}

const gateKeyOf = (settings: CommentSettings): string => settings['comment-key'] ?? defaultGateKey(process.env);

/** The runner empties `RUNNER_TEMP` for each job. Anywhere else, a folder with a known name could have been planted. */
function temporaryFolder(): string {
  const { RUNNER_TEMP } = process.env;
  if (!RUNNER_TEMP) return mkdtempSync(join(tmpdir(), 'faithgate-'));
  mkdirSync(join(RUNNER_TEMP, 'faithgate'), { recursive: true });
  return join(RUNNER_TEMP, 'faithgate');
}

async function comment(
  { runner, event }: Step,
  settings: CommentSettings,
  body: string,
  mayCreate: boolean,
): Promise<void> {
  const { 'github-token': token } = settings;
  if (settings.comment === 'never' || settings.shard !== undefined) return;
  if (!token) {
    if (event.pullRequest !== undefined) runner.warn('No comment was posted, because github-token is empty.');
    return;
  }
  try {
    const { postComment } = await import('./comment.js');
    const repository = process.env.GITHUB_REPOSITORY ?? '';
    const url = await postComment({
      token,
      repository,
      event,
      gateKey: gateKeyOf(settings),
      body,
      mayCreate,
      log: runner,
    });
    if (url) runner.setOutputs({ 'comment-url': url });
  } catch (error) {
    runner.warn(`Could not post the comment: ${messageOf(error)}`);
  }
}

async function announce(step: Step, report: Report, settings: Settings): Promise<void> {
  const { runner, signal } = step;
  runner.info(renderTerminal(report));
  runner.summarise(renderMarkdown(report));
  // A cancelled run has seconds left, and is most often cancelled by a newer run, whose comment it must not replace.
  if (!signal.aborted) {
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

async function gate(step: Step, given: Settings): Promise<number> {
  const { runner, event, workspace, signal } = step;
  const temporary = temporaryFolder();
  const settings = { ...given, 'cache-dir': trustedCacheDir(given, workspace, temporary, runner) };
  const gateKey = gateKeyOf(settings);
  const bases = new BaseCache(event, gateKey, temporary, runner);
  const origin = githubOrigin(process.env, event.commit);
  const context = {
    workspace,
    env: process.env,
    log: runner,
    signal,
    origin,
    onProgress: new Progress(process.stdout).update,
    findBase: bases.find,
  };
  if (event.name === 'pull_request_target') {
    runner.warn(
      'On pull_request_target, the checkout is the base branch unless told otherwise, so this run may not judge the pull request. Use pull_request.',
    );
  }

  const report = await withReplyCache(settings, { event, gateKey, log: runner }, async () => {
    const { report: made, folder } = await runAndWrite(settings, context);
    runner.setOutputs({ ...outputsOf(made), 'report-path': folder ? join(folder, 'report.json') : '' });
    await announce(step, made, settings);
    return made;
  });
  if ((settings['base-report'] ?? 'auto') === 'auto') await bases.keep(report);
  return exitCodeOf(report);
}

/** The action, from its inputs to its exit code. */
export function runAction(): Promise<number> {
  const { env } = process;
  const inputs = readInputs(env);
  const redact = redactor(secretsIn(env));
  const runner = new Runner(redact);
  return withInterrupts(async (signal) => {
    const step = { runner, event: readEvent(env), workspace: env.GITHUB_WORKSPACE ?? process.cwd(), signal };
    let settings: Settings | undefined;
    try {
      settings = await resolveSettings(inputs, step.workspace, env);
      runner.verbose = settings.verbose;
      return await gate(step, settings);
    } catch (error) {
      const message = redact(error instanceof InputError ? error.message : unexpected(error));
      runner.setOutputs({ passed: 'false' });
      runner.summarise(renderProblems(message));
      // An earlier green comment must not outlive the run that it spoke for.
      await comment(
        step,
        settings ?? (await salvageCommentSettings(inputs.values, step.workspace)),
        renderProblems(message),
        false,
      );
      runner.fail(message);
      return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_INCOMPLETE;
    }
  });
}
