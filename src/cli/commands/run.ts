import { join, relative } from 'node:path';
import { runAndWrite } from '../../commands/publish.js';
import { mayQuoteUsers, runAndWritePrivately } from '../../commands/publish-privately.js';
import { exitCodeOf } from '../../gate/decide.js';
import { renderTerminal } from '../../report/terminal.js';
import type { Settings } from '../../settings/resolve.js';
import { SETTING_NAMES, TOPICS } from '../../settings/schema.js';
import { logSafe } from '../../text/log.js';
import { type CliCommand, inTerminal } from '../command.js';
import { except } from '../flags.js';
import { print, wantsColour } from '../output.js';

export const RUN_FLAGS = except(SETTING_NAMES, TOPICS.Traces);

/** CI services keep a job's output, and show it to people who have no business with production traces. */
const isInCi = ({ CI = '', GITHUB_ACTIONS, JENKINS_URL, TF_BUILD }: NodeJS.ProcessEnv): boolean =>
  !['', 'false', '0'].includes(CI) || Boolean(GITHUB_ACTIONS || JENKINS_URL || TF_BUILD);

/** `run`, `merge` and `audit` differ only in their settings. */
export async function runAndPrint(settings: Settings): Promise<number> {
  const publish = isInCi(process.env) && mayQuoteUsers(settings) ? runAndWritePrivately : runAndWrite;
  const { report, folder } = await inTerminal(settings, (context) => publish(settings, context));
  print(renderTerminal(report, { colour: wantsColour() }));
  if (folder) print(logSafe(`Full report: ${relative(settings.cwd, join(folder, 'report.html'))}\n`));
  return exitCodeOf(report);
}

export const runCommand: CliCommand = {
  name: 'run',
  description: 'Judge the golden set, write the reports and apply the gate.',
  flags: RUN_FLAGS,
  run: async ({ settings }) => runAndPrint(await settings()),
};
