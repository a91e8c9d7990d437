import { type Command, Option } from 'commander';
import type { RawLayer } from '../settings/layer.js';
import { defaultText, infoOf, type SettingName } from '../settings/schema.js';

const PLACEHOLDERS = { text: '<value>', number: '<number>', list: '<list>', map: '<pairs>', boolean: '[true|false]' };
/** Accepted only so that the refusal can say where a secret belongs, without repeating it. */
const SECRETS = ['anthropic-api-key', 'github-token'] as const;

/** Gives a command one flag for each of these settings. A repeated list flag adds to the list. */
export function addFlags(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const { form, description } = infoOf(name);
    const fallback = defaultText(name);
    const option = new Option(
      `--${name} ${PLACEHOLDERS[form]}`,
      fallback ? `${description} Default: ${fallback}.` : description,
    );
    if (form === 'list' || form === 'map')
      option.argParser((value, earlier) => (earlier ? `${earlier}\n${value}` : value));
    command.addOption(option);
    if (form === 'boolean') command.addOption(new Option(`--no-${name}`).hideHelp());
  }
  for (const name of SECRETS) command.addOption(new Option(`--${name} <secret>`).hideHelp());
  return command;
}

export function flagsOf(command: Command): RawLayer {
  const options = command.options.filter((option) => !option.negate && option.name() !== 'json');
  const values = Object.fromEntries(
    options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]),
  );
  return { source: 'flag', values, where: (name) => `--${name}` };
}
