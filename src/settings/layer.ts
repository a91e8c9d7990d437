import type * as z from 'zod';
import { didYouMean } from '../text/nearest.js';
import { excerpt } from '../text/wording.js';
import { infoOf, isSettingName, type SettingName, type SettingValues, schemaOf, settingsFor } from './schema.js';
import type { Source } from './setting.js';

/** The settings of one source, as written. */
export interface RawLayer {
  source: Source;
  values: Readonly<Record<string, unknown>>;
  /** Names the place of a setting for a message, such as `faithgate.yml:3: threshold`. */
  where(name: string, path?: readonly PropertyKey[]): string;
}

/** Splits at commas and line breaks, but not inside a glob's braces. */
const splitList = (text: string): string[] =>
  text
    .split(/\r?\n|,(?![^{]*\})/)
    .map((item) => item.trim().replace(/^- +/, ''))
    .filter((item) => item !== '');

async function readMap(text: string): Promise<unknown> {
  const pairs = splitList(text).map((pair) => /^([\w-]+)\s*[=:]\s*([^{}]+)$/.exec(pair));
  if (pairs.every((pair) => pair !== null)) return Object.fromEntries(pairs.map((pair) => [pair[1], pair[2]]));
  return readYaml(text);
}

async function readYaml(text: string): Promise<unknown> {
  const { documentsOf, parseYaml } = await import('../io/yaml.js');
  try {
    const [value, ...others] = documentsOf(parseYaml(text));
    return others.length === 0 ? value : text;
  } catch {
    return text;
  }
}

const canBeOff = (name: SettingName): boolean => infoOf(name).fallback === 'off';

/** Turns text into the setting's type. What it cannot read stays as it is, for the schema to refuse. */
async function coerce(name: SettingName, raw: unknown): Promise<unknown> {
  const { form } = infoOf(name);

  if (form === 'list' && Array.isArray(raw)) return raw.map((item) => (typeof item === 'number' ? String(item) : item));
  if (name === 'base-report' && raw === false) return 'off';
  if (typeof raw !== 'string' && !(typeof raw === 'number' && form !== 'number')) return raw;
  const text = String(raw).trim();
  switch (form) {
    case 'list':
      return splitList(text);
    case 'map':
      return readMap(text);
    case 'yaml':
      return readYaml(text);
    case 'boolean':
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
    case 'number':
      if (canBeOff(name) && text.toLowerCase() === 'off') return null;
      return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
    case 'text':
      return text;
  }
}

/** Of a union's alternatives, the one that the user came closest to says best what is wrong. */
function explain(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code !== 'invalid_union') return [issue];
  // An unknown key with a suggestion is a slip of the pen, and does not count.
  const distance = (issues: z.core.$ZodIssue[]) =>
    issues.reduce((sum, each) => sum + (each.code === 'unrecognized_keys' ? each.keys.length : 1), 0) -
    Number(issues.some(({ message }) => message.endsWith('?')));
  const [closest] = issue.errors
    .filter((issues) => !issues.some((each) => each.code === 'invalid_type' && each.path.length === 0))
    .sort((a, b) => distance(a) - distance(b));
  if (!closest) return [issue];
  const unknownKey = closest.filter((each) => each.code === 'unrecognized_keys');
  return (unknownKey.length > 0 ? unknownKey : closest)
    .flatMap(explain)
    .map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

function describe(layer: RawLayer, name: SettingName, value: unknown, path: PropertyKey[], message: string): string {
  const found = path.reduce<unknown>((inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key], value);
  const steps = path.map((key) => (typeof key === 'number' ? ` item ${key + 1}` : ` "${String(key)}"`)).join('');
  // An address or a header can hold a credential too.
  const isPrivate = /api-key|token|url|headers/.test(name + steps);
  const isShown = typeof found !== 'object' && typeof found !== 'function' && !isPrivate;
  const shown = found === undefined ? ' is missing: it' : isShown ? ` is "${excerpt(String(found), 60)}", but` : '';
  return `${layer.where(name, path)}${steps}${shown} ${message}${/[.?]$/.test(message) ? '' : '.'}`;
}

/** Validates one source's settings. Empty values are unset. */
export async function readLayer(layer: RawLayer): Promise<{ values: Partial<SettingValues>; problems: string[] }> {
  const allowed = settingsFor(layer.source);
  const values: Partial<Record<SettingName, unknown>> = {};
  const problems: string[] = [];
  for (const [name, raw] of Object.entries(layer.values)) {
    if (!isSettingName(name)) {
      problems.push(`${layer.where(name)} is not a setting.${didYouMean(name, allowed) || ' Remove it.'}`);
    } else if (
      raw === undefined ||
      (raw === null && !canBeOff(name)) ||
      (typeof raw === 'string' && raw.trim() === '')
    ) {
      // The runner passes every input that the workflow names, and a missing secret as an empty one.
    } else if (!allowed.includes(name)) {
      problems.push(`${layer.where(name)} cannot be set here. ${infoOf(name).instead ?? 'Remove it.'}`);
    } else {
      const value = await coerce(name, raw);
      const parsed = schemaOf(name, layer.source).safeParse(value);
      if (parsed.success) values[name] = parsed.data;
      for (const { path, message } of parsed.error?.issues.flatMap(explain) ?? []) {
        problems.push(describe(layer, name, value, path, message));
      }
    }
  }
  return { values: values as Partial<SettingValues>, problems };
}
