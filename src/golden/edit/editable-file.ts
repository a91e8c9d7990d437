import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Case } from '../../model/case.js';
import type { StaleExpectation } from '../../model/stale.js';
import { InputError } from '../../text/input-error.js';
import { FORMATS } from '../files/find.js';
import { ReferencedFiles } from '../files/referenced.js';
import { readGoldenFile } from '../read-file.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { type LoadOptions, namesFor } from '../shapes/tools.js';
import { appendCases, type EditableFormat } from './append.js';
import { outlineJson, outlineYaml } from './outline.js';
import { rewriteTexts } from './rewrite.js';

/** New wording for one of a case's expectations. */
export interface Rewording {
  field: StaleExpectation['field'];
  from: string;
  to: string;
}

export interface CaseRewording extends Pick<Case, 'line' | 'query'> {
  rewordings: readonly Rewording[];
}

/** Undefined for a table, a workbook and the like, which cannot be edited without changing the rest. */
export function editableFormat(name: string): EditableFormat | undefined {
  const format = FORMATS.get(extname(name).toLowerCase());
  return format === 'yaml' || format === 'json' || format === 'jsonl' ? format : undefined;
}

const TEXT_KEYS = ['text', 'content', 'page_content'];

/** What a case says, whatever line it is on and whichever columns its neighbours have. */
const contentOf = ({ whyAbsent, line, columns, basis, ...content }: CaseDraft) => content;

function reworded(draft: CaseDraft, rewordings: readonly Rewording[]): CaseDraft {
  const result = { ...draft };
  for (const { field, from, to } of rewordings) {
    if (field === 'reference') result.reference = result.reference?.replace(from, () => to);
    else if (field === 'passages') {
      const holder = result.passages?.find(({ text }) => text.includes(from));
      const edited = holder && { ...holder, text: holder.text.replace(from, () => to) };
      result.passages = result.passages?.map((passage) => (edited && passage === holder ? edited : passage));
    } else result[field] = (result[field] ?? []).map((text) => (text === from ? to : text));
  }
  return result;
}

/** A golden file's text. Each edit is read back, and refused unless it changes what it should and nothing else. */
export class EditableFile {
  readonly text: string;
  readonly #file: { name: string; real: string };
  readonly #format: EditableFormat;
  readonly #options: LoadOptions & { workspace: string };

  /** Errors are worded to follow the file's name. `workspace` is a real path. */
  constructor(file: { name: string; real: string }, bytes: Buffer, options: LoadOptions & { workspace: string }) {
    const format = editableFormat(file.name);
    if (!format) throw new InputError('it is not YAML, JSON or JSON Lines');
    if (!isUtf8(bytes) || bytes.includes(0)) throw new InputError('it is not saved as UTF-8');
    this.text = bytes.toString();
    this.#file = file;
    this.#format = format;
    this.#options = options;
  }

  /** The text with these cases at its end. */
  async withCases(cases: readonly Pick<Case, 'id' | 'query' | 'passages'>[]): Promise<string> {
    const before = await this.#read(this.text);
    const text = appendCases(this.#format, this.text, cases);
    const after = await this.#read(text);
    const gist = ({ id, query, passages = [] }: Pick<CaseDraft, 'id' | 'query' | 'passages'>) => [
      id,
      query.trim(),
      passages.flatMap((passage) => passage.text.replace(/\s/g, '') || []),
    ];
    const added = after.slice(before.length);
    const isRight =
      isDeepStrictEqual(after.slice(0, before.length).map(contentOf), before.map(contentOf)) &&
      isDeepStrictEqual(added.map(gist), cases.map(gist)) &&
      added.every(({ answers }) => answers.size === 0);
    if (!isRight)
      throw new InputError("it would not read back with the new cases: its columns may differ from faithgate's own");
    return text;
  }

  /** The text with as many of these cases reworded as can be, and those that could not be. */
  async withRewordings<T extends CaseRewording>(cases: readonly T[]): Promise<{ text: string; refused: T[] }> {
    const before = await this.#read(this.text);
    const all = await this.#reword(before, cases);
    if (all !== undefined) return { text: all, refused: [] };
    let text = this.text;
    const [accepted, refused]: [T[], T[]] = [[], []];
    for (const each of cases) {
      const next = await this.#reword(before, [...accepted, each]);
      (next === undefined ? refused : accepted).push(each);
      text = next ?? text;
    }
    return { text, refused };
  }

  async #reword(before: readonly CaseDraft[], cases: readonly CaseRewording[]): Promise<string | undefined> {
    const mark = this.text.startsWith('\ufeff') ? '\ufeff' : '';
    const source = this.text.slice(mark.length);
    const changes = cases.flatMap(({ line, query, rewordings }) =>
      rewordings.map(({ field, from, to }) => ({ line, query, keys: this.#keysOf(field), from, to })),
    );
    const rewordingsOf = ({ line, query }: CaseDraft) =>
      cases.find((each) => each.line === line && each.query === query)?.rewordings ?? [];
    const wanted = before.map((draft) => contentOf(reworded(draft, rewordingsOf(draft))));
    try {
      const text = mark + rewriteTexts(source, (this.#format === 'yaml' ? outlineYaml : outlineJson)(source), changes);
      return text !== this.text && isDeepStrictEqual((await this.#read(text)).map(contentOf), wanted)
        ? text
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** The last key of each path that the field may be read from. */
  #keysOf(field: Rewording['field']): string[] {
    const paths = [
      this.#options.fields[field] ?? field,
      ...namesFor(field),
      ...(field === 'passages' ? TEXT_KEYS : []),
    ];
    return paths.map(
      (path) =>
        path
          .replace(/\[-?\d*\]/g, '')
          .split('.')
          .at(-1) ?? path,
    );
  }

  async #read(text: string): Promise<CaseDraft[]> {
    if (text.trim() === '') return [];
    const referenced = new ReferencedFiles(this.#options.workspace);
    const { drafts, log } = await readGoldenFile(
      { ...this.#file, isNamed: false, text },
      { ...this.#options, referenced },
    );
    if (log.problems[0]) throw new InputError(`it would not read back (${log.problems[0]})`);
    return drafts;
  }
}
