import { Argument, Option } from 'commander';
import { TOPICS } from '../../settings/schema.js';
import { logSafe } from '../../text/log.js';
import { count, listSome } from '../../text/wording.js';
import { type CliCommand, inTerminal } from '../command.js';
import { appended, except } from '../flags.js';
import { print, printError } from '../output.js';

export const promoteCommand: CliCommand = {
  name: 'promote',
  description: "Add an audit's flawed answers to the golden set, as cases.",
  arguments: [new Argument('<report>', "The audit's report.json, or its folder.")],
  options: [
    new Option('--id <list>', 'The answers to add. Default: all that are seriously flawed.').argParser(appended),
    new Option(
      '--to <file>',
      'The YAML, JSON or JSON Lines file to add to. Default: the golden file, or promoted.yml in the golden folder.',
    ),
  ],
  flags: [...except(TOPICS.Cases, ['tags']), 'config'],
  async run({ args: [report = ''], options: { id = '', to }, ...invocation }) {
    const { promote } = await import('../../commands/promote.js');
    const settings = await invocation.settings();
    const ids = String(id)
      .split(/[,\n]/)
      .flatMap((each) => each.trim() || []);
    const { file, added, duplicates, warnings } = await inTerminal(settings, (context) =>
      promote({ report, ids, to: to === undefined ? undefined : String(to) }, settings, context),
    );
    const lines = [
      added.length > 0 ? `Added ${count(added.length, 'case')} to ${file}: ${listSome(added)}.` : 'No case was added.',
      duplicates.length > 0 && `Already in the golden set: ${listSome(duplicates)}.`,
      added.length + duplicates.length + warnings.length === 0 &&
        'No answer is seriously flawed. Choose some with --id.',
      added.length > 0 && "They hold users' words, so read them before you commit.",
    ];
    print(logSafe(`${lines.filter(Boolean).join('\n')}\n`));
    for (const warning of warnings) printError(`Warning: ${warning}`);
    return 0;
  },
};
