import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { decodeText, parseJson } from '../io/decode.js';
import { forwardSlashes } from '../io/paths.js';
import { InputError, messageOf } from '../text/input-error.js';
import { excerpt } from '../text/wording.js';
import type { RawLayer } from './layer.js';
import { isSettingName } from './schema.js';

export const USUAL_PLACES = ['faithgate.yml', 'faithgate.yaml', 'golden/faithgate.yml', 'golden/faithgate.yaml'];

/** Where else people put a tool's config, and how else they name it. */
const LIKELY_FOLDERS = ['.', 'golden', '.github', '.config'];
const LIKELY_NAME = /^\.?faith[-_]?gate(rc(\.\w+)?|[._-]config\.\w+|\.ya?ml(\.\w+)?|\.toml|\.json)$/i;
const SPARE_COPY = /\.(bak|old|orig|example|sample|dist|template)$/i;

export interface ConfigFile extends RawLayer {
  path: string;
  folder: string;
}

/** `faithgate.json` is as good a name for a report or for cases as for a config. */
function isData(path: string): boolean {
  if (!/gate\.json$/i.test(path)) return false;
  const keys = Object.keys(parseJson(decodeText(readFileSync(path))) ?? {}).filter((key) => key !== '$schema');
  return keys.length === 0 || keys.includes('cases') || !keys.every(isSettingName);
}

/** The files that someone may well take for the config, relative to `cwd`. */
function likelyConfigs(cwd: string): string[] {
  return LIKELY_FOLDERS.flatMap((folder) => {
    try {
      const names = readdirSync(resolve(cwd, folder)).filter(
        (name) => LIKELY_NAME.test(name) && !SPARE_COPY.test(name) && !isData(resolve(cwd, folder, name)),
      );
      return names.sort().map((name) => forwardSlashes(join(folder, name)));
    } catch {
      return [];
    }
  });
}

/** A config under another name stops the run, which would otherwise pass without the limits in it. */
export function findConfig(cwd: string): string | undefined {
  const found = USUAL_PLACES.map((place) => resolve(cwd, place)).find(existsSync);
  const [misnamed] = found === undefined ? likelyConfigs(cwd) : [];
  if (misnamed === undefined) return found;
  throw new InputError(
    `${misnamed}: this looks like a config, but only faithgate.yml and golden/faithgate.yml are found by themselves. ` +
      `Rename it, or set "config" to ${misnamed}.`,
  );
}

/** A warning for each config that lies beside the one in use, or among the cases. */
export function unusedConfigs(cwd: string, inUse: string | undefined, amongCases: readonly string[]): string[] {
  // On macOS and Windows, Faithgate.yml is faithgate.yml.
  const real = (path: string) => existsSync(resolve(cwd, path)) && realpathSync.native(resolve(cwd, path));
  const unused = [...new Set([...likelyConfigs(cwd), ...amongCases])].filter(
    (name) => inUse === undefined || real(name) !== real(inUse),
  );
  const used = inUse && forwardSlashes(relative(cwd, inUse));
  const fix = used
    ? `The config is ${used}: move them there, or set "config" to the one you mean.`
    : 'To use it, set "config" to it.';
  return unused.map((name) => `${name}: this config is not read, so its settings and limits do not apply. ${fix}`);
}

export async function readConfigFile(path: string, cwd: string): Promise<ConfigFile> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const cause = existsSync(path) ? messageOf(error) : 'there is no such file';
    throw new InputError(`${relative(cwd, path)}: cannot read the config: ${cause}. Check the "config" setting.`);
  }
  return parseConfig(bytes, path, cwd);
}

/** YAML gives these characters a meaning of its own at the start of a value. */
function quotingAdvice(reason: string): string {
  if (/complex keys/.test(reason)) return ' Put a value that starts with {{ in quotes.';
  return /unknown .*tag/.test(reason) ? ' Put a value that starts with ! in quotes.' : '';
}

export async function parseConfig(bytes: Buffer, path: string, cwd: string): Promise<ConfigFile> {
  const shown = relative(cwd, path);
  const yaml = await import('../io/yaml.js');
  function explained<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof yaml.YAMLException)) throw error;
      const line = error.mark ? `:${error.mark.line + 1}` : '';
      throw new InputError(`${shown}${line}: not valid YAML: ${error.reason}.${quotingAdvice(error.reason)}`);
    }
  }
  const parsed = explained(() => yaml.parseYaml(decodeText(bytes)));
  const { text } = parsed;
  const lineAt = (offset = 0) => text.slice(0, Math.max(offset, 0)).split('\n').length;
  const at = (offset?: number) => `${shown}:${lineAt(offset)}`;
  const [outline, second] = yaml.outlinesOf(parsed);
  const repeated = outline && yaml.repeatedKey(outline, text);
  if (repeated) {
    throw new InputError(
      `${at(repeated.second)}: "${excerpt(repeated.name, 40)}" is there twice (first on line ${lineAt(repeated.first)}). ` +
        'Keep one. If both have entries, put them all under it.',
    );
  }
  const documents = explained(() => yaml.documentsOf(parsed));
  if (second) {
    const marker = text.lastIndexOf('---', second.start < 0 ? undefined : second.start);
    throw new InputError(`${at(marker)}: a config is one YAML document. Remove this "---".`);
  }
  const values = documents[0] ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new InputError(`${shown}:1: a config holds one setting a line, such as "threshold: 0.85".`);
  }

  const { $schema: _, ...settings } = values as Record<string, unknown>;
  return {
    source: 'config',
    path,
    folder: dirname(path),
    values: settings,
    where(name, [index] = []) {
      const [key, value] = yaml.entryOf(outline, name, text);
      const item = typeof index === 'number' ? value?.children[index] : undefined;
      return `${at((item && item.start >= 0 ? item : key)?.start)}: ${name}`;
    },
  };
}
