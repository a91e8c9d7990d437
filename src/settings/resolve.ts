import { isAbsolute, parse, posix, relative, resolve } from 'node:path';
import { forwardSlashes } from '../io/paths.js';
import { InputError } from '../text/input-error.js';
import type { Environment } from '../text/secrets.js';
import { findConfig, readConfigFile } from './config-file.js';
import { environmentLayer } from './environment.js';
import { type RawLayer, readLayer } from './layer.js';
import { infoOf, type SettingName, type SettingValues, settingsSchema } from './schema.js';
import type { Endpoint, VariantSetting } from './sources.js';

/** Every setting, with defaults filled in. Paths are relative to `cwd`, or absolute. */
export interface Settings extends Omit<SettingValues, 'variants' | 'retriever'> {
  variants: VariantSetting[];
  retriever?: Endpoint;
  cwd: string;
  /** The settings that an input, a flag or the calling program set, and those that the config file has. */
  given: ReadonlySet<SettingName>;
  configured: ReadonlySet<SettingName>;
  /** What the config's variants go by, whether or not they were picked. */
  configuredNames: readonly string[];
}

type Anchored = Partial<Omit<Settings, 'cwd' | 'given' | 'configured' | 'configuredNames'>>;

/** Ties one source's relative paths to the folder that they were written in. */
function anchor({ variants, retriever, ...values }: Partial<SettingValues>, folder: string, cwd: string): Anchored {
  const prefix = forwardSlashes(relative(cwd, folder));
  const rebase = (path: string): string => {
    if (path.startsWith('!')) return `!${rebase(path.slice(1))}`;
    return isAbsolute(path) ? path : posix.join(prefix, path);
  };
  const anchored: Anchored = { ...values };
  for (const [name, value] of Object.entries(values)) {
    if (!infoOf(name as SettingName).isPath) continue;
    Object.assign(anchored, { [name]: Array.isArray(value) ? value.map(String).map(rebase) : rebase(String(value)) });
  }
  const base = values['base-report'];
  if (base && base !== 'auto' && base !== 'off') anchored['base-report'] = rebase(base);
  if (variants) {
    anchored.variants = variants.map((each) => ({
      ...(typeof each === 'string' ? { reference: each } : each),
      cwd: folder,
    }));
  }
  if (typeof retriever === 'object') anchored.retriever = { ...retriever, cwd: folder };
  else if (retriever)
    anchored.retriever = /^https?:\/\//i.test(retriever) ? { url: retriever } : { command: retriever, cwd: folder };
  return anchored;
}

const namesOf = (each: VariantSetting): string[] =>
  'name' in each ? [each.name] : [each.reference, parse(each.reference).name];

/** A name in an input or a flag picks the config's variant of that name. */
function pick(variant: VariantSetting, defined: readonly VariantSetting[]): VariantSetting {
  if (!('reference' in variant)) return variant;

  return defined.find((each) => namesOf(each).includes(variant.reference)) ?? variant;
}

function conflicts(settings: Settings): string[] {
  const problems: string[] = [];
  if (settings.refusals === 'exclude' && settings['max-refusal-rate'] === null) {
    problems.push(
      'refusals: exclude needs max-refusal-rate, or a variant could pass by refusing. Set it, such as to 0.2.',
    );
  }
  if (settings.merge.length > 0 && settings.shard !== undefined) {
    problems.push(
      'shard and merge cannot both be set. Run the shards in one job, and merge their reports in the next.',
    );
  }
  return problems;
}

/** Lays inputs, flags or a program's settings over the config file, and that over the defaults. */
export async function resolveSettings(raw: RawLayer, cwd: string, env: Environment): Promise<Settings> {
  const given = await readLayer(raw);
  const path = given.values.config ? resolve(cwd, given.values.config) : findConfig(cwd);
  const file = path === undefined ? undefined : await readConfigFile(path, cwd);
  const configured = file ? await readLayer(file) : { values: {}, problems: [] };
  const inherited = await readLayer(environmentLayer(given.values, env));
  const problems = [...given.problems, ...configured.problems, ...inherited.problems];
  if (problems.length > 0) throw new InputError(problems);

  const fromConfig = anchor(configured.values, file?.folder ?? cwd, cwd);
  const fromGiven = anchor(given.values, cwd, cwd);
  const settings: Settings = {
    ...settingsSchema.parse(inherited.values),
    retriever: undefined,
    ...fromConfig,
    ...fromGiven,
    variants: fromGiven.variants?.map((each) => pick(each, fromConfig.variants ?? [])) ?? fromConfig.variants ?? [],
    configuredNames: fromConfig.variants?.flatMap(namesOf) ?? [],
    config: path,
    cwd,
    given: new Set(Object.keys(given.values) as SettingName[]),
    configured: new Set(Object.keys(configured.values) as SettingName[]),
  };
  const conflicting = conflicts(settings);
  if (conflicting.length > 0) throw new InputError(conflicting);
  return settings;
}
