import { resolve } from 'node:path';
import { clearAfterBadSettings } from '../commands/publish.js';
import { findConfig, readConfigFile } from '../settings/config-file.js';
import { type RawLayer, readLayer } from '../settings/layer.js';
import type { BaseConfig } from '../settings/resolve.js';
import { defaultText } from '../settings/schema.js';
import type { Environment } from '../text/secrets.js';

export type Inputs = RawLayer & { values: Record<string, string | undefined> };

/**
 * Every `INPUT_*` variable, and not only the known ones: the runner merely warns of an unknown input, and a misspelt
 * limit would leave the gate open.
 */
export function readInputs(env: Environment): Inputs {
  const inputs = Object.entries(env).flatMap(([name, value = '']) =>
    name.startsWith('INPUT_') && value.trim() !== '' ? [[name.slice('INPUT_'.length).toLowerCase(), value.trim()]] : [],
  );
  return { source: 'input', values: Object.fromEntries(inputs), where: (name) => `The input ${name}` };
}

type Place = { inputs: Inputs; workspace: string };

export type CommentSettings = Partial<Record<'comment' | 'comment-key' | 'shard', string>>;

/** What can still be told when the settings are bad, so that the right comment is replaced. */
export async function salvageSettings(
  { inputs, workspace }: Place,
  base: BaseConfig | undefined,
): Promise<CommentSettings> {
  const readOwn = async () => {
    const path = inputs.values.config ? resolve(workspace, inputs.values.config) : findConfig(workspace);
    return path === undefined ? undefined : readConfigFile(path, workspace);
  };
  const file = base ? base.file : await readOwn().catch(() => undefined);
  const { comment, 'comment-key': key } = file ? (await readLayer(file)).values : {};
  return { comment, 'comment-key': key, ...inputs.values };
}

/**
 * For when the settings are bad. Under `config-from: base` the pull request's config has no say here either, or it could
 * spare a report that it committed, which the next step would upload as this run's.
 */
export async function clearEarlierReports({ inputs, workspace }: Place, base: BaseConfig | undefined): Promise<void> {
  const { values, folder = workspace } = base?.file ?? {};
  const pathOf = (name: string) => (typeof values?.[name] === 'string' ? resolve(folder, values[name]) : undefined);
  const pinned = base && { out: pathOf('out') ?? defaultText('out'), 'base-report': pathOf('base-report') ?? 'off' };
  await clearAfterBadSettings({ values: { ...pinned, ...inputs.values } }, workspace);
}
