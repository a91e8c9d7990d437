import { isAbsolute, parse, posix, relative, resolve } from 'node:path';
import { forwardSlashes } from '../io/paths.js';
import { InputError } from '../text/input-error.js';
import type { Environment } from '../text/secrets.js';
import { type ConfigFile, findConfig, readConfigFile } from './config-file.js';
import { environmentLayer } from './environment.js';
import { type RawLayer, readLayer } from './layer.js';
import { pinToBase } from './pinned.js';
import { infoOf, type SettingName, type SettingValues, settingsSchema } from './schema.js';
import type { Endpoint, VariantSetting } from './sources.js';

/** Every setting, with defaults filled in. Paths are relative to `cwd`, or absolute. */
export interface Settings extends Omit<SettingValues, 'variants' | 'retriever'> {
  variants: VariantSetting[];
  retriever?: Endpoint;
  /** Cases that the calling program handed over, as it wrote them. */
  cases?: readonly unknown[];
  /** The built-in prompt that answers when the cases have no answers and no variant is named. */
  defaultPrompt?: string;
  cwd: string;
  /** The settings that an input, a flag or the calling program set, and those that the config file has. */
  given: ReadonlySet<SettingName>;
  configured: ReadonlySet<SettingName>;
  /** What the config's variants go by, whether or not they were picked. */
  configuredNames: readonly string[];
  /** Under `config-from: base`: the pull request's edits to the config that apply only after the merge, in words. */
  deferred: readonly string[];
}

/** The config of a pull request's base commit, which need not have one. */
export interface BaseConfig {
  file: ConfigFile | undefined;
}

type Anchored = Partial<Omit<Settings, 'cwd' | 'given' | 'configured' | 'configuredNames' | 'deferred'>>;

/** Settings that hold either a path or one of these words. */
const isKeyword = (name: string, value: unknown): boolean =>
  ['base-report', 'trend'].includes(name) && (value === 'auto' || value === 'off');

/** Ties one source's relative paths to the folder that they were written in. */
function anchor({ variants, retriever, ...values }: Partial<SettingValues>, folder: string, cwd: string): Anchored {
  const prefix = forwardSlashes(relative(cwd, folder));
  const rebase = (path: string): string => {
    if (path.startsWith('!')) return `!${rebase(path.slice(1))}`;
    return isAbsolute(path) ? path : posix.join(prefix, path);
  };
  const anchored: Anchored = { ...values };
  for (const [name, value] of Object.entries(values)) {
    const isPath = infoOf(name as SettingName).isPath || name === 'base-report';
    if (!isPath || isKeyword(name, value)) continue;
    Object.assign(anchored, { [name]: Array.isArray(value) ? value.map(String).map(rebase) : rebase(String(value)) });
  }
  if (values.fields?.module) anchored.fields = { module: rebase(values.fields.module) };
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
  if (
    settings.post !== undefined &&
    (settings.merge.length > 0 || settings.audit.length > 0 || settings.shard !== undefined || settings['dry-run'])
  ) {
    problems.push('post cannot be set together with shard, merge, audit or dry-run. Give it a step of its own.');
  }
  return problems;
}

async function readConfig(
  file: ConfigFile | undefined,
  cwd: string,
): Promise<{ values: Anchored; problems: string[] }> {
  if (!file) return { values: {}, problems: [] };
  const { values, problems } = await readLayer(file);
  return { values: anchor(values, file.folder, cwd), problems };
}

/**
 * Lays inputs, flags or a program's settings over the config file, and that over the defaults. With `base`, its config
 * stands in for the checkout's, which must still be valid because it applies after the merge.
 */
export async function resolveSettings(
  raw: RawLayer,
  cwd: string,
  env: Environment,
  base?: BaseConfig,
): Promise<Settings> {
  const given = await readLayer(raw);
  const path = given.values.config ? resolve(cwd, given.values.config) : findConfig(cwd);
  const own = await readConfig(path === undefined ? undefined : await readConfigFile(path, cwd), cwd);
  const theirs = base && (await readConfig(base.file, cwd));
  const inherited = await readLayer(environmentLayer(given.values, env));
  const problems = [
    ...given.problems,
    ...own.problems,
    ...(theirs?.problems.map((problem) => `On the base commit, ${problem}`) ?? []),
    ...inherited.problems,
  ];
  if (problems.length > 0) throw new InputError(problems);

  const fromGiven = anchor(given.values, cwd, cwd);
  const { values: fromConfig, deferred } = theirs
    ? pinToBase(own.values, theirs.values, fromGiven)
    : { values: own.values, deferred: [] };
  const settings: Settings = {
    // It is parsed once, so compiling a parser for it would cost more than it saves.
    ...settingsSchema.parse(inherited.values, { jitless: true }),
    retriever: undefined,
    ...fromConfig,
    ...fromGiven,
    variants: fromGiven.variants?.map((each) => pick(each, fromConfig.variants ?? [])) ?? fromConfig.variants ?? [],
    configuredNames: fromConfig.variants?.flatMap(namesOf) ?? [],
    config: path,
    cwd,
    given: new Set(Object.keys(given.values) as SettingName[]),
    configured: new Set(Object.keys(fromConfig) as SettingName[]),
    deferred,
  };
  const conflicting = conflicts(settings);
  if (conflicting.length > 0) throw new InputError(conflicting);
  return settings;
}
