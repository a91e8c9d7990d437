import { Argument, Option } from 'commander';
import { EXIT_INCOMPLETE } from '../../gate/decide.js';
import { whole } from '../../model/values.js';
import { TOPICS } from '../../settings/schema.js';
import { InputError } from '../../text/input-error.js';
import { logSafe } from '../../text/log.js';
import { type CliCommand, inTerminal } from '../command.js';
import { print } from '../output.js';

const MOST_CASES = 2000;

const optionText = (value: unknown): string | undefined => (value ? String(value) : undefined);

export const generateCommand: CliCommand = {
  name: 'generate',
  description: 'Have Claude write golden cases from your documents.',
  arguments: [new Argument('<paths...>', 'Files, folders or globs of Markdown, MDX, HTML, text or PDF.')],
  options: [
    new Option(
      '--cases <number>',
      'How many cases to add. Default: 100 at first, and later only for documents that have none.',
    ),
    new Option('--to <file>', 'The YAML file to add them to. Default: generated.yml in the golden folder.'),
    new Option('--model <name>', "The model that writes them. Default: the config's judge-model."),
  ],
  flags: ['golden', 'fields', ...TOPICS.Claude, 'config', 'verbose'],
  async run({ args: paths, options: { cases, to, model }, ...invocation }) {
    const { data: wanted, error } = whole(1, MOST_CASES)
      .optional()
      .safeParse(cases === undefined ? cases : Number(cases));
    if (error) throw new InputError(`--cases ${error.issues[0]?.message}.`);
    const settings = await invocation.settings();
    const { generate } = await import('../../commands/generate.js');
    const { describeGeneration } = await import('../../commands/generate-summary.js');
    const generated = await inTerminal(settings, (context) =>
      generate({ paths, wanted, to: optionText(to), model: optionText(model) }, settings, context),
    );
    print(logSafe(describeGeneration(generated)));
    const isCutShort = generated.stopped !== undefined || generated.errors.length > 0;
    return isCutShort && generated.cases.length < generated.wanted ? EXIT_INCOMPLETE : 0;
  },
};
