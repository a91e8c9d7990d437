import { isSettingName } from '../../settings/schema.js';
import { Mapping, type Value } from '../formats/value.js';

export const CONFIG_NAME = /^faithgate\.ya?ml$/i;

const REPORT_KEYS = ['version', 'status', 'judge', 'variants'];

/** Whether a file is one of faithgate's own, which often lie beside the cases. */
export function isConfigOrReport([document, ...others]: readonly Value[]): boolean {
  if (!(document instanceof Mapping) || others.length > 0) return false;
  if (REPORT_KEYS.every((key) => document.has(key))) return true;
  const keys = [...document.keys()].filter((key) => key !== '$schema');
  return keys.length > 0 && keys.every(isSettingName);
}
