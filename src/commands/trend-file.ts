import { accessSync, constants, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeText, parseJson } from '../io/decode.js';
import { writePieces } from '../io/write-file.js';
import { TREND_VERSION, type TrendEntry, trendEntrySchema } from '../model/audit.js';
import { InputError, messageOf } from '../text/input-error.js';

/** A trend file as it was read. Lines are written back as they came, so keys of a later faithgate survive. */
export class TrendFile {
  readonly #path: string;
  readonly #lines = new Map<TrendEntry, string>();

  /** `name` is as the user wrote it. A file that is not wholly a trend is refused, and so is never written over. */
  constructor(name: string, cwd: string) {
    const path = resolve(cwd, name);
    let text: string;
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.#path = existsSync(path) ? realpathSync(path) : path;
      accessSync(dirname(this.#path), constants.W_OK);
      text = existsSync(path) ? decodeText(readFileSync(path)) : '';
    } catch (error) {
      throw new InputError(`trend: cannot use ${name} (${messageOf(error)}). Name a file that can be written to.`);
    }
    for (const [index, line] of text.split('\n').entries()) {
      if (line.trim() !== '') this.#lines.set(readEntry(line, `${name}:${index + 1}`), line);
    }
  }

  get entries(): TrendEntry[] {
    return [...this.#lines.keys()];
  }

  /** Writes the file with `entry` in the place of `replaced`, or else at the end. */
  save(entry: TrendEntry, replaced: TrendEntry | undefined): void {
    const added = JSON.stringify(entry);
    const lines = [...this.#lines].map(([each, line]) => (each === replaced ? added : line));
    writePieces(this.#path, [`${[...lines, ...(replaced ? [] : [added])].join('\n')}\n`]);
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
