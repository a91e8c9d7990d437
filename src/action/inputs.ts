import { resolve } from 'node:path';
import { findConfig, readConfigFile } from '../settings/config-file.js';
import { type RawLayer, readLayer } from '../settings/layer.js';
import type { Environment } from '../text/secrets.js';

/**
 * Every `INPUT_*` variable, and not only the known ones: the runner merely warns of an unknown input, and a misspelt
 * limit would leave the gate open.
 */
export function readInputs(env: Environment): RawLayer & { values: Record<string, string | undefined> } {
  const inputs = Object.entries(env).flatMap(([name, value = '']) =>
    name.startsWith('INPUT_') && value.trim() !== '' ? [[name.slice('INPUT_'.length).toLowerCase(), value.trim()]] : [],
  );
  return { source: 'input', values: Object.fromEntries(inputs), where: (name) => `The input ${name}` };
}

export type CommentSettings = Partial<Record<'comment' | 'comment-key' | 'github-token' | 'shard', string>>;

/** What can still be told about the comment when the settings are bad, so that the right one is replaced. */
export async function salvageCommentSettings(
  inputs: Record<string, string | undefined>,
  cwd: string,
): Promise<CommentSettings> {
  const path = inputs.config ? resolve(cwd, inputs.config) : findConfig(cwd);
  const file = path === undefined ? undefined : await readConfigFile(path, cwd).catch(() => undefined);
  const { comment, 'comment-key': key } = file ? (await readLayer(file)).values : {};
  return { comment, 'comment-key': key, ...inputs };
}
