import { Argument, Option } from 'commander';
import { EXIT_BAD_INPUT } from '../../gate/decide.js';
import { TOPICS } from '../../settings/schema.js';
import { logSafe } from '../../text/log.js';
import { type CliCommand, inTerminal } from '../command.js';
import { appended, except } from '../flags.js';
import { splitIds, WRITER_FLAGS } from '../golden-edits.js';
import { print } from '../output.js';

export const updateCommand: CliCommand = {
  name: 'update',
  description: 'Bring stale cases up to date with the documents that they came from.',
  arguments: [new Argument('<report>', "A run's report.json, or its folder.")],
  options: [
    new Option('--id <list>', 'The cases to update. Default: all that are stale.').argParser(appended),
    new Option('--dry-run', 'Show the edits, and neither write nor send anything.'),
  ],
  flags: [...except(TOPICS.Cases, ['tags']), ...WRITER_FLAGS, 'config'],
  async run({ args: [report = ''], options: { id }, ...invocation }) {
    const { update } = await import('../../commands/update.js');
    const { describeUpdate } = await import('../../commands/update-summary.js');
    const settings = await invocation.settings();
    const isDryRun = settings['dry-run'];
    const updated = await inTerminal(settings, (context) =>
      update({ report, ids: splitIds(id), isDryRun }, settings, context),
    );
    print(logSafe(describeUpdate(updated, isDryRun)));
    return updated.refused.length > 0 ? EXIT_BAD_INPUT : 0;
  },
};
