import { resolve } from 'node:path';
import { findConfig, readConfigFile } from '../settings/config-file.js';
import { type RawLayer, readLayer } from '../settings/layer.js';
import type { BaseConfig } from '../settings/resolve.js';
import type { Environment } from '../text/secrets.js';

export type ActionInputs = RawLayer & { values: Record<string, string | undefined> };

/**
 * Every `INPUT_*` variable, and not only the known ones: the runner merely warns of an unknown input, and a misspelt
 * limit would leave the gate open.
 */
export function readInputs(env: Environment): ActionInputs {
  const inputs = Object.entries(env).flatMap(([name, value = '']) =>
    name.startsWith('INPUT_') && value.trim() !== '' ? [[name.slice('INPUT_'.length).toLowerCase(), value.trim()]] : [],
  );
  return { source: 'input', values: Object.fromEntries(inputs), where: (name) => `The input ${name}` };
}

export type CommentSettings = Partial<Record<'comment' | 'comment-key' | 'shard', string>>;

/** What can still be told when the settings are bad, so that the right comment is replaced. */
export async function commentSettingsDespiteErrors(
  { inputs, workspace }: { inputs: ActionInputs; workspace: string },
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
