import type { Environment } from '../text/secrets.js';
import type { RawLayer } from './layer.js';
import type { SettingName, SettingValues } from './schema.js';

const VARIABLES: Partial<Record<SettingName, string>> = {
  'anthropic-api-key': 'ANTHROPIC_API_KEY',
  'base-url': 'ANTHROPIC_BASE_URL',
};

/** The settings that come from the environment, unless they were given outright. */
export function environmentLayer(given: Partial<SettingValues>, env: Environment): RawLayer {
  const unset = Object.entries(VARIABLES).filter(([name]) => given[name as SettingName] === undefined);
  return {
    source: 'library',
    values: Object.fromEntries(unset.map(([name, variable]) => [name, env[variable]])),
    where: (name) => VARIABLES[name as SettingName] ?? name,
  };
}
