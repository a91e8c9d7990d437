import { join } from 'node:path';
import * as core from '@actions/core';
import { githubOrigin } from '../commands/local-context.js';
import { runAndWrite } from '../commands/publish.js';
import { exitCodeOf } from '../gate/decide.js';
import { askGit } from '../io/git.js';
import { Progress } from '../io/progress.js';
import type { Report } from '../model/report.js';
import { renderMarkdown } from '../report/markdown/render.js';
import { renderTerminal } from '../report/terminal.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { announceVerdict } from './announce.js';
import { withTrendAndPrivacy } from './audit.js';
import { BaseCache } from './base-cache.js';
import { deferredNote } from './base-config.js';
import { identifyGate } from './gate-identity.js';
import { outputsOf } from './outputs.js';
import { rememberPage } from './page-link.js';
import { findOverride } from './pull-request.js';
import { trustedCacheDir, withReplyCache } from './reply-cache.js';
import { claimReports } from './shared-out.js';
import { type Step, temporaryFolder } from './step.js';

export type Command = typeof runAndWrite;

function contextOf({ runner, event, workspace, signal }: Step): RunContext {
  return {
    workspace,
    env: process.env,
    log: runner,
    signal,
    origin: githubOrigin(process.env, event.commit),
    onProgress: new Progress(process.stdout).update,
    // Without `id-token: write`, as on a fork, the runner sets no such variable.
    identityToken: process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? core.getIDToken : undefined,
  };
}

/** Runs `command` between the caches, and tells GitHub its verdict. */
export async function conduct(step: Step, given: Settings, command: Command): Promise<Report> {
  const { runner, inputs, workspace } = step;
  const temporary = temporaryFolder();
  const settings = { ...given, 'cache-dir': trustedCacheDir(given, workspace, temporary, runner) };
  const gate = identifyGate(settings['comment-key'], inputs, process.env);
  const bases = new BaseCache(step, gate.key, temporary);
  const keepsBases =
    (settings['base-report'] ?? 'auto') === 'auto' && settings.shard === undefined && settings.audit.length === 0;
  // An edit that waits for the merge is untested, and may loosen the gate, so a pass with one gets no green tick.
  const notes = deferredNote(settings);

  // GitHub can keep a request waiting for minutes, so it is asked before anything is paid for, or after that is saved.
  const [override] = await Promise.all([
    findOverride(step, settings['override-label']),
    keepsBases && bases.list({ anyGate: settings.post !== undefined }),
  ]);
  const context = { ...contextOf(step), name: gate.name, override, notes, cautions: notes, findBase: bases.find };
  const place = { event: step.event, gateKey: gate.key, temporary, log: runner };
  const { report, folder } = await withReplyCache(step, settings, gate.key, async () => {
    const made = await withTrendAndPrivacy(command, place)(settings, context);
    runner.setOutputs({
      ...outputsOf(made.report),
      'report-path': made.folder ? join(made.folder, 'report.json') : '',
    });
    runner.info(renderTerminal(made.report));
    runner.summarise(renderMarkdown(made.report));
    if (made.folder && !made.report.shard) claimReports(made.folder, gate);
    return made;
  });
  const comment = await announceVerdict(step, report, settings);
  if (comment && folder) rememberPage(step, comment, join(folder, 'report.html'));
  if (keepsBases) await bases.keep(report);
  return report;
}

/** The step that judges the checkout. */
export async function runGate(step: Step, settings: Settings): Promise<number> {
  const { runner, event, workspace } = step;
  if (event.name === 'pull_request_target') {
    runner.warn(
      'On pull_request_target, the checkout is the base branch unless told otherwise, so this run may not judge the pull request. Use pull_request.',
    );
  }
  const missesFork = event.upstream?.isFork && askGit(workspace, ['rev-parse', 'HEAD'], process.env) !== event.commit;
  if (missesFork) {
    runner.warn(
      `This run follows one from a fork, but judges the checkout, so it posts nothing on the fork's pull request. For that, give the fork's report to the "post" input: "faithgate init --forks" writes the workflow.`,
    );
  }
  return exitCodeOf(await conduct(step, missesFork ? { ...settings, comment: 'never' } : settings, runAndWrite));
}
