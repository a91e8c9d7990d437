import { Option } from 'commander';
import { loadGoldenSet } from '../../commands/job/golden-set.js';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE } from '../../gate/decide.js';
import { toOwnShape } from '../../golden/own-shape.js';
import { TOPICS } from '../../settings/schema.js';
import { logSafe } from '../../text/log.js';
import { count, listSome } from '../../text/wording.js';
import { type CliCommand, inTerminal } from '../command.js';
import { print, printError, printJson } from '../output.js';
import { showOption } from '../show-option.js';
import { RUN_FLAGS } from './run.js';

export const validateCommand: CliCommand = {
  name: 'validate',
  description: 'Check the settings and the golden set, and list every problem. Needs no key.',
  flags: [...TOPICS.Cases, 'variants', 'retriever', 'gate-variants', 'config'],
  unlistedFlags: RUN_FLAGS,
  options: [
    new Option('--json', 'Print the cases as loaded.').conflicts('show'),
    showOption('Print the first n cases as the judge will get them, calling your system for its answers.'),
  ],
  async run({ options: { json, show }, ...invocation }) {
    const settings = await invocation.settings();
    const golden = await inTerminal(settings, (context) => loadGoldenSet(settings, context));
    const { cases, files, variants, gated, problems, columns, notes } = golden;
    for (const message of [...columns, ...notes.map((note) => `Warning: ${note}`), ...problems]) printError(message);
    if (json) printJson({ cases: cases.map(toOwnShape) });
    const loaded = `${count(cases.length, 'case')} in ${count(files.length, 'file')}`;
    if (problems.length > 0) {
      printError(`\n${count(problems.length, 'problem')}; ${loaded} loaded.`);
      return EXIT_BAD_INPUT;
    }
    const unread = cases.flatMap(({ isUnread, error = '' }) => (isUnread ? error : []));
    for (const error of unread) printError(error);
    const { showCases } = await import('../show.js');
    if (show !== undefined && !(await showCases(golden, Number(show), settings))) {
      printError('Your system gave no usable reply to some of these cases.');
      return EXIT_INCOMPLETE;
    }
    if (unread.length > 0) return EXIT_INCOMPLETE;
    const names = variants.map(({ name }) => (gated.has(name) ? name : `${name} (not gated)`));
    if (!json) print(logSafe(`${loaded}, ready to run. Variants: ${listSome(names, 12)}.\n`));
    return 0;
  },
};
