import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { githubOrigin } from '../commands/local-context.js';
import { runAndWrite } from '../commands/publish.js';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE, exitCodeOf } from '../gate/decide.js';
import { withInterrupts } from '../io/interrupts.js';
import { Progress } from '../io/progress.js';
import { renderMarkdown } from '../report/markdown/render.js';
import { renderTerminal } from '../report/terminal.js';
import { resolveSettings, type Settings } from '../settings/resolve.js';
import { InputError, unexpected } from '../text/input-error.js';
import { redactor, secretsIn } from '../text/secrets.js';
import { announceProblems, announceVerdict, type Step } from './announce.js';
import { BaseCache } from './base-cache.js';
import { gateKeyOf, readEvent } from './event.js';
import { readInputs, salvageCommentSettings } from './inputs.js';
import { outputsOf } from './outputs.js';
import { trustedCacheDir, withReplyCache } from './reply-cache.js';
import { Runner } from './runner.js';

/** The runner empties `RUNNER_TEMP` for each job. Anywhere else, a folder with a known name could have been planted. */
function temporaryFolder(): string {
  const { RUNNER_TEMP } = process.env;
  if (!RUNNER_TEMP) return mkdtempSync(join(tmpdir(), 'faithgate-'));
  mkdirSync(join(RUNNER_TEMP, 'faithgate'), { recursive: true });
  return join(RUNNER_TEMP, 'faithgate');
}

async function gate(step: Step, given: Settings): Promise<number> {
  const { runner, event, workspace, signal } = step;
  const temporary = temporaryFolder();
  const settings = { ...given, 'cache-dir': trustedCacheDir(given, workspace, temporary, runner) };
  const gateKey = gateKeyOf(settings, process.env);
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
    runner.info(renderTerminal(made));
    runner.summarise(renderMarkdown(made));
    return made;
  });
  // Only now that what was paid for is safe: GitHub can keep a comment waiting for minutes.
  await announceVerdict(step, report, settings);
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
      await announceProblems(step, message, settings ?? (await salvageCommentSettings(inputs.values, step.workspace)));
      return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_INCOMPLETE;
    }
  });
}
