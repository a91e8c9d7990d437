import { Argument } from 'commander';
import { GOLDEN_ONLY } from '../../commands/job/audit-settings.js';
import { TOPICS } from '../../settings/schema.js';
import type { CliCommand } from '../command.js';
import { except } from '../flags.js';
import { showOption } from '../show-option.js';
import { RUN_FLAGS, runAndPrint } from './run.js';

export const auditCommand: CliCommand = {
  name: 'audit',
  description: 'Judge a sample of production traces, and estimate how many answers are flawed.',
  arguments: [new Argument('<paths...>', 'Trace exports: files, folders or globs, or - for standard input.')],
  flags: [...TOPICS.Traces, ...except(RUN_FLAGS, GOLDEN_ONLY)],
  // Taken so that the refusal can say why.
  unlistedFlags: GOLDEN_ONLY,
  options: [showOption('Print n traces as the judge will get them, and judge nothing. Needs no key.')],
  async run({ args, options: { show }, ...invocation }) {
    const settings = { ...(await invocation.settings()), audit: args };
    if (show === undefined) return runAndPrint(settings);
    const { showTraces } = await import('../show.js');
    await showTraces(Number(show), settings);
    return 0;
  },
};
