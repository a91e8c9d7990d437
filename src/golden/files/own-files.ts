import { isMapping, type Value } from '../../input/value.js';
import { isSettingName } from '../../settings/schema.js';

export const CONFIG_NAME = /^\.?faithgate\.ya?ml$/i;

const REPORT_KEYS = ['version', 'status', 'judge', 'variants'];

// faithgate's own files often lie beside the cases.
export const isReport = ([document, ...others]: readonly Value[]): boolean =>
  isMapping(document) && others.length === 0 && REPORT_KEYS.every((key) => document.has(key));

export function isConfig([document, ...others]: readonly Value[]): boolean {
  const keys =
    isMapping(document) && others.length === 0 ? [...document.keys()].filter((key) => key !== '$schema') : [];
  return keys.length > 0 && !keys.includes('cases') && keys.every(isSettingName);
}
