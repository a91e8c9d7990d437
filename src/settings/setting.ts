import type * as z from 'zod';
import * as value from '../model/values.js';

export type Source = 'input' | 'flag' | 'config' | 'library';

export interface SettingInfo {
  /** How text from an input or a flag is read. */
  form: 'text' | 'number' | 'boolean' | 'list' | 'map' | 'yaml';
  description: string;
  /** The default in words, where the schema's own default does not tell it. */
  fallback?: string;
  /** Where it can be set; everywhere, if absent. */
  sources?: readonly Source[];
  /** Why it cannot be set elsewhere, and what to do instead. */
  instead?: string;
  /** Whether it holds paths, which a config gives relative to itself. */
  isPath?: true;
}

export const infos = new WeakMap<z.ZodType, SettingInfo>();

export function setting<Schema extends z.ZodType>(
  form: SettingInfo['form'],
  schema: Schema,
  description: string,
  more: Omit<SettingInfo, 'form' | 'description'> = {},
): Schema {
  const described = schema.describe(description);
  infos.set(described, { form, description, ...more });
  return described;
}

/** A limit that is off unless set; `off` sets it back, over a config file. */
export const limit = <Schema extends z.ZodNumber>(schema: Schema, description: string) =>
  setting('number', schema.nullable().default(null), description, { fallback: 'off' });
export const toggle = (
  fallback: boolean,
  description: string,
  more?: Pick<SettingInfo, 'sources' | 'instead' | 'fallback'>,
) => setting('boolean', value.flag.default(fallback), description, more);

export const NOT_CONFIG: readonly Source[] = ['input', 'flag', 'library'];
export const ACTION: readonly Source[] = ['input', 'config'];
