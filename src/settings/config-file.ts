import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { decodeText } from '../io/decode.js';
import { InputError, messageOf } from '../text/input-error.js';
import type { RawLayer } from './layer.js';

export const USUAL_PLACES = ['faithgate.yml', 'faithgate.yaml', 'golden/faithgate.yml', 'golden/faithgate.yaml'];

export interface ConfigFile extends RawLayer {
  path: string;
  folder: string;
}

export const findConfig = (cwd: string): string | undefined =>
  USUAL_PLACES.map((place) => resolve(cwd, place)).find(existsSync);

export async function readConfigFile(path: string, cwd: string): Promise<ConfigFile> {
  const shown = relative(cwd, path);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const cause = existsSync(path) ? messageOf(error) : 'there is no such file';
    throw new InputError(`${shown}: cannot read the config: ${cause}. Check the "config" setting.`);
  }
  return parseConfig(bytes, path, cwd);
}

export async function parseConfig(bytes: Buffer, path: string, cwd: string): Promise<ConfigFile> {
  const shown = relative(cwd, path);
  const text = decodeText(bytes);
  const { isMap, isNode, isScalar, LineCounter, parseDocument } = await import('yaml');
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true });
  const at = (offset = 0) => `${shown}:${lines.linePos(offset).line}`;
  const [error] = document.errors;
  if (error?.code === 'MULTIPLE_DOCS')
    throw new InputError(`${at(error.pos[0])}: a config is one YAML document. Remove this "---".`);
  if (error) throw new InputError(`${at(error.pos[0])}: not valid YAML: ${error.message}.`);

  let values: unknown;
  try {
    values = document.toJS() ?? {};
  } catch (cause) {
    throw new InputError(`${shown}: not valid YAML: ${messageOf(cause)}.`);
  }
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new InputError(`${shown}:1: a config holds one setting a line, such as "threshold: 0.85".`);
  }

  const { $schema: _, ...settings } = values as Record<string, unknown>;
  const keys = isMap(document.contents) ? document.contents.items.map((item) => item.key) : [];
  return {
    source: 'config',
    path,
    folder: dirname(path),
    values: settings,
    where(name, inside = []) {
      const item = typeof inside[0] === 'number' ? document.getIn([name, inside[0]], true) : undefined;
      const node = isNode(item) ? item : keys.find((key) => isScalar(key) && key.value === name);
      return `${at(node?.range?.[0])}: ${name}`;
    },
  };
}
