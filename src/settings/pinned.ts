import { isDeepStrictEqual } from 'node:util';
import { excerpt } from '../text/wording.js';
import { type SettingName, settingsFor, settingsSchema } from './schema.js';

/**
 * All that a pull request's own config may set under `config-from: base`, so that a new setting is safe until it is
 * added here. `answer-model` is a part of what is being tested; the others cannot change a verdict.
 */
const FREE: readonly SettingName[] = ['answer-model', 'concurrency', 'verbose'];

type Values = Partial<Record<SettingName, unknown>>;

const valueIn = (values: Values, name: SettingName): unknown =>
  name in values ? values[name] : settingsSchema.shape[name].parse(undefined);

/** Lists and maps are only named: they can be long, and a pipeline's address can hold a secret. */
function describeEdit(name: SettingName, before: unknown, after: unknown): string {
  const isPlain = (value: unknown) => value === null || typeof value !== 'object';
  const shown = (value: unknown) => (value === undefined ? 'unset' : excerpt(String(value ?? 'off'), 60));
  return isPlain(before) && isPlain(after) ? `${name} from ${shown(before)} to ${shown(after)}` : name;
}

/** The config that gates a pull request, and those of its edits that wait for the merge. */
export function pinToBase<Config extends Values>(
  own: Config,
  base: Config,
  given: Values,
): { values: Config; deferred: string[] } {
  const keep = (values: Config, isFree: boolean) =>
    Object.entries(values).filter(([name]) => FREE.includes(name as SettingName) === isFree);
  // An input hides the config's value, except that it picks among the config's variants.
  const isHidden = (name: SettingName) => name in given && name !== 'variants';
  const deferred = settingsFor('config')
    .filter((name) => !FREE.includes(name) && !isHidden(name))
    .flatMap((name) => {
      const [before, after] = [valueIn(base, name), valueIn(own, name)];
      if (!isDeepStrictEqual(before, after)) return describeEdit(name, before, after);
      // Some defaults depend on the policy, so writing one out or removing it can be an edit too.
      return name in base === name in own ? [] : `${name} ${name in own ? 'added' : 'removed'}`;
    });
  return { values: Object.fromEntries([...keep(base, false), ...keep(own, true)]) as Config, deferred };
}
