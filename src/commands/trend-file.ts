import { accessSync, constants, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeText, parseJson } from '../io/decode.js';
import { withLockedFile } from '../io/locked-file.js';
import { TREND_VERSION, type TrendEntry, trendEntrySchema } from '../model/audit.js';
import { InputError, messageOf } from '../text/input-error.js';

/** The entry to write, in the place of `replaces` or else at the end. */
export interface TrendUpdate {
  entry: TrendEntry;
  replaces: TrendEntry | undefined;
}

/** Each entry, with its line. Lines are written back as they came, so keys of a later faithgate survive. */
function readLines(bytes: Uint8Array, name: string): Map<TrendEntry, string> {
  const lines = new Map<TrendEntry, string>();
  for (const [index, line] of decodeText(bytes).split('\n').entries()) {
    if (line.trim() !== '') lines.set(readEntry(line, `${name}:${index + 1}`), line);
  }
  return lines;
}

export class TrendFile {
  /** As they were when the file was opened. */
  readonly entries: TrendEntry[];
  readonly #name: string;
  readonly #path: string;

  /** `name` is as the user wrote it. A file that is not wholly a trend is refused, and so is never written over. */
  constructor(name: string, cwd: string) {
    const path = resolve(cwd, name);
    let bytes: Uint8Array;
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.#path = existsSync(path) ? realpathSync(path) : path;
      accessSync(dirname(this.#path), constants.W_OK);
      bytes = existsSync(path) ? readFileSync(path) : new Uint8Array();
    } catch (error) {
      throw new InputError(`trend: cannot use ${name} (${messageOf(error)}). Name a file that can be written to.`);
    }
    this.#name = name;
    this.entries = [...readLines(bytes, name).keys()];
  }

  /** Adds what `place` makes of the entries as they are now, with those that other runs have added since the opening. */
  add<T extends TrendUpdate>(place: (entries: TrendEntry[]) => T): Promise<T> {
    return withLockedFile(this.#path, (file) => {
      const lines = readLines(file.read(), this.#name);
      const update = place([...lines.keys()]);
      lines.set(update.replaces ?? update.entry, JSON.stringify(update.entry));
      file.replace(`${[...lines.values()].join('\n')}\n`);
      return update;
    });
  }
}

function readEntry(line: string, place: string): TrendEntry {
  const json = parseJson(line);
  const parsed = trendEntrySchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const version = typeof json === 'object' && json !== null && 'version' in json ? json.version : undefined;
  if (typeof version === 'number' && version > TREND_VERSION) {
    throw new InputError(
      `${place}: the trend has format version ${version}, which this faithgate cannot read. Upgrade faithgate.`,
    );
  }
  const cause = json === undefined ? 'it is not JSON' : `wrong or missing: ${parsed.error.issues[0]?.path.join('.')}`;
  throw new InputError(
    `${place}: not an entry of a trend (${cause}). Remove the line, or set "trend" to another file.`,
  );
}
