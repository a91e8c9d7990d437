import { join } from 'node:path';
import * as core from '@actions/core';
import { githubOrigin } from '../commands/local-context.js';
import { type MakeReport, type Published, runAndWrite } from '../commands/publish.js';
import { mayQuoteUsers, runAndWritePrivately } from '../commands/publish-privately.js';
import { exitCodeOf } from '../gate/decide.js';
import { Progress } from '../io/progress.js';
import { notice } from '../model/notice.js';
import type { Report } from '../model/report.js';
import { renderMarkdown } from '../report/markdown/render.js';
import { renderTerminal } from '../report/terminal.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { announceVerdict } from './announce.js';
import { AutoBase } from './base/auto-base.js';
import { parentsInCheckout } from './base/commit.js';
import { deferredNote } from './base/config.js';
import { type GateIdentity, identifyGate } from './gate-identity.js';
import { toOutputs } from './outputs.js';
import { rememberPage } from './page-link.js';
import { findOverride, refuseRetargetedRun } from './pull-request.js';
import { cachedReplies, trustedCacheDir } from './reply-cache.js';
import { keepEarlierGatesReports, recordWriter } from './shared-out.js';
import type { Step } from './step.js';
import { cachedTrend } from './trend-cache.js';
import { withCache } from './with-cache.js';
import { askWorkspaceGit } from './workspace-git.js';

function runnerContext({ runner, event, workspace, signal }: Step, gate: GateIdentity): RunContext {
  return {
    name: gate.name,
    workspace,
    env: process.env,
    log: runner,
    signal,
    lacksSecrets: event.lacksSecrets,
    origin: { ...githubOrigin(process.env, event.commit), gate: gate.signature },
    onProgress: new Progress(process.stdout).update,
    // Without `id-token: write`, as on a fork, the runner sets no such variable.
    identityToken: process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? core.getIDToken : undefined,
  };
}

/** Whether pull requests are expected to be compared with this run, so that it pays for several answers a case. */
const isOfBaseBranch = ({ event }: Step): boolean =>
  event.branch !== undefined && (event.branch === event.defaultBranch || process.env.GITHUB_REF_PROTECTED === 'true');

/** A pull request can edit the config, so only the workflow chooses the base and the cache. */
function asTheActionTakes(settings: Settings, step: Step): Settings {
  const { given, configured, audit } = settings;
  if (configured.has('base-report') && !given.has('base-report')) {
    step.runner.info("The config's base-report is for the CLI. In the action, only the input of that name counts.");
  }
  return {
    ...settings,
    'cache-dir': trustedCacheDir(step, settings),
    'base-report': given.has('base-report') ? settings['base-report'] : 'auto',
    'as-base': given.has('as-base') ? settings['as-base'] : isOfBaseBranch(step) && audit.length === 0,
  };
}

/** Gives the result to the job. It needs no network, so it comes first: a cancelled run has only seconds left. */
function tellRunner({ runner }: Step, gate: GateIdentity, published: Published): Published {
  const { report, folder } = published;
  runner.setOutputs({ ...toOutputs(report), 'report-path': folder ? join(folder, 'report.json') : '' });
  runner.info(renderTerminal(report));
  runner.summarise(renderMarkdown(report));
  if (folder && !report.shard) recordWriter(folder, gate);
  return published;
}

/** Restores the caches, makes and writes the report, saves the caches, and tells GitHub the verdict. */
export async function runAndAnnounce(step: Step, given: Settings, makeReport?: MakeReport): Promise<Report> {
  const { runner, inputs } = step;
  const settings = asTheActionTakes(given, step);
  const gate = identifyGate(settings['comment-key'], inputs, process.env);
  keepEarlierGatesReports(step, settings);
  const bases = new AutoBase(step, gate, { isBaseRun: settings['as-base'] });
  // An edit that waits for the merge is untested, and may loosen the gate, so a pass with one gets no green tick.
  const notices = deferredNote(settings).map((message) => notice('caution', 'deferred', message));

  await refuseRetargetedRun(step);
  const override = await findOverride(step, settings['override-label']);
  const context = { ...runnerContext(step, gate), override, notices, findBase: bases.find };
  const publish = mayQuoteUsers(settings) ? runAndWritePrivately : runAndWrite;
  const trend = cachedTrend(step, settings, gate);
  const { report, folder } = await withCache(trend, runner, () =>
    withCache(cachedReplies(step, settings, gate.commentKey), runner, async () =>
      tellRunner(
        step,
        gate,
        await publish({ ...settings, trend: trend?.setting ?? settings.trend }, context, makeReport),
      ),
    ),
  );
  const comment = await announceVerdict(step, report, settings);
  if (comment && folder) rememberPage(step, comment, join(folder, 'report.html'));
  if (settings['base-report'] === 'auto') await bases.keep(report);
  return report;
}

/** The step that judges the checkout. */
export async function runGate(step: Step, settings: Settings): Promise<number> {
  const { runner, event, workspace } = step;
  const holdsChange = () =>
    [askWorkspaceGit(workspace, 'rev-parse', 'HEAD'), ...(parentsInCheckout(step, 'HEAD') ?? [])].includes(
      event.commit,
    );
  if (event.name === 'pull_request_target' && !holdsChange()) {
    throw new InputError(
      'On pull_request_target the checkout is the base branch, so this run would pass whatever the pull request does. Use pull_request, and for forks "faithgate init --forks".',
    );
  }
  const missesFork = event.upstream?.isFork && !holdsChange();
  if (missesFork) {
    runner.warn(
      `This run follows one from a fork, but judges the checkout, so it posts nothing on the fork's pull request. For that, give the fork's report to the "post" input: "faithgate init --forks" writes the workflow.`,
    );
  }
  return exitCodeOf(await runAndAnnounce(step, missesFork ? { ...settings, comment: 'never' } : settings));
}
