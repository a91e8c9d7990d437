import { Argument, Option } from 'commander';
import { EXIT_INCOMPLETE } from '../../gate/decide.js';
import { TOPICS } from '../../settings/schema.js';
import { logSafe } from '../../text/log.js';
import { type CliCommand, inTerminal } from '../command.js';
import { appended, except } from '../flags.js';
import { splitIds, WRITER_FLAGS } from '../golden-edits.js';
import { print, printError } from '../output.js';

export const promoteCommand: CliCommand = {
  name: 'promote',
  description: "Add an audit's flawed answers to the golden set, as cases.",
  arguments: [new Argument('<report>', "The audit's report.json, or its folder.")],
  options: [
    new Option('--id <list>', 'The answers to add. Default: all that the assistant got wrong.').argParser(appended),
    new Option(
      '--to <file>',
      'The YAML, JSON or JSON Lines file to add to. Default: the golden file, or promoted.yml in the golden folder.',
    ),
    new Option('--keep-personal-details', 'Put no stand-ins in the place of names, addresses and numbers.'),
  ],
  flags: [...except(TOPICS.Cases, ['tags']), ...WRITER_FLAGS, 'config'],
  async run({ args: [report = ''], options: { id, to, keepPersonalDetails }, ...invocation }) {
    const { promote } = await import('../../commands/promote.js');
    const { describePromotion } = await import('../../commands/promote-summary.js');
    const settings = await invocation.settings();
    const keepsDetails = keepPersonalDetails === true;
    const promoted = await inTerminal(settings, (context) =>
      promote(
        { report, ids: splitIds(id), to: to === undefined ? undefined : String(to), keepsDetails },
        settings,
        context,
      ),
    );
    print(logSafe(describePromotion(promoted, keepsDetails)));
    for (const warning of promoted.warnings) printError(`Warning: ${warning}`);
    return promoted.failed.length > 0 ? EXIT_INCOMPLETE : 0;
  },
};
