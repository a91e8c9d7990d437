import { type Command, Option } from 'commander';
import type { RawLayer } from '../settings/layer.js';
import { defaultText, infoOf, isSettingName, type SettingName, settingsFor, TOPICS } from '../settings/schema.js';

const PLACEHOLDERS = {
  text: '<value>',
  number: '<number>',
  list: '<list>',
  map: '<pairs>',
  yaml: '<yaml>',
  boolean: '[true|false]',
};

/** A repeated flag adds to its list. */
export const appended = (value: string, earlier?: string): string => (earlier ? `${earlier}\n${value}` : value);

export const except = (names: readonly SettingName[], unwanted: readonly SettingName[]): SettingName[] =>
  names.filter((name) => !unwanted.includes(name));

function optionFor(name: SettingName): Option {
  const { form, description } = infoOf(name);
  const fallback = defaultText(name);
  const option = new Option(
    `--${name} ${PLACEHOLDERS[form]}`,
    fallback ? `${description} Default: ${fallback}.` : description,
  );
  return form === 'list' || form === 'map' ? option.argParser(appended) : option;
}

/** Gives a command a flag for each of these settings, listed by topic. The `unlisted` ones are only accepted. */
export function addFlags(command: Command, listed: readonly SettingName[], unlisted: readonly SettingName[]): void {
  const flags = settingsFor('flag');
  for (const [topic, names] of Object.entries(TOPICS)) {
    for (const name of names) {
      const isFlag = flags.includes(name);
      if (isFlag && !listed.includes(name) && !unlisted.includes(name)) continue;
      // What cannot be a flag is taken too, so that the refusal says where it belongs and does not repeat a secret.
      const option = optionFor(name).helpGroup(`${topic}:`);
      command.addOption(option.hideHelp(!isFlag || !listed.includes(name)));
      if (infoOf(name).form === 'boolean') command.addOption(new Option(`--no-${name}`).hideHelp());
    }
  }
}

/** The settings among a command's flags, as they were typed. */
export function readFlags(command: Command): RawLayer {
  const options = command.options.filter((option) => !option.negate && isSettingName(option.name()));
  const values = Object.fromEntries(
    options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]),
  );
  return { source: 'flag', values, where: (name) => `--${name}` };
}
