import { type Passage, passageIdAt } from '../model/case.js';
import { excerpt, listSome } from '../text/wording.js';
import type { Picked } from './columns.js';
import { Fault } from './findings.js';
import { parseCell } from './list-cell.js';
import type { PathReader } from './paths.js';
import { PASSAGE_ID, PASSAGE_TEXT } from './shapes.js';
import { FILE_SCHEME } from './text-file.js';
import { isBlank, Mapping, type Value } from './value.js';

export interface PassageRules {
  paths: PathReader;
  /** Whether text can be a list that was written into one cell. */
  hasListCells: boolean;
  joinsWithBar: boolean;
  readFile(path: string): string;
}

const MARKDOWN_TABLE_RULE = /\| ?:?-{2,}:? ?\||-{3}:? ?\| ?:?-{3}/;

/** The path in text that is nothing but `file://path`. */
export function referencedPath(text: string): string | undefined {
  const trimmed = text.trim();
  return trimmed.startsWith(FILE_SCHEME) && !trimmed.includes('\n') ? trimmed.slice(FILE_SCHEME.length) : undefined;
}

function textAt(item: Mapping, names: readonly string[], paths: PathReader): string | undefined {
  for (const name of names) {
    const value = paths.read(item, name);
    if (typeof value === 'string') return value;
  }
  return undefined;
}

function itemsInText(text: string, column: string, rules: PassageRules): Value[] {
  const cell = rules.hasListCells ? parseCell(text) : undefined;
  if (cell?.kind === 'broken') {
    throw new Fault(
      `"${column}" holds a list that is cut short or wrongly quoted. Write it as JSON: ["first", "second"]. ` +
        'Excel cuts a cell at 32,767 characters, and NumPy shortens a long array with "...".',
    );
  }
  // A passage such as "[1]", or a list of JSON records, parses too, but is one piece of text.
  if (cell?.kind === 'parsed' && Array.isArray(cell.value) && !/^\s*[[(][\s[]*[-\d]/.test(text)) {
    const isPassage = (item: Value) =>
      !(item instanceof Mapping) || textAt(item, PASSAGE_TEXT, rules.paths) !== undefined;
    if (cell.value.every(isPassage)) return cell.value;
  }
  // A table's own bars cannot be told from those between passages. Left whole, the judge still sees every word.
  if (!rules.joinsWithBar || MARKDOWN_TABLE_RULE.test(text)) return [text];
  return text.split('|').flatMap((piece) => piece.trim() || []);
}

function itemsIn({ path, value }: Picked, rules: PassageRules): Value[] {
  if (typeof value === 'string') return itemsInText(value, path, rules);
  if (Array.isArray(value)) return value;
  const isOnePassage = textAt(value, [...PASSAGE_TEXT, 'id'], rules.paths) !== undefined;
  if (isOnePassage) return [value];
  return [...value].map(([id, text]) => new Mapping(value.line, Object.entries({ id, text })));
}

export function readPassages(picked: Picked, rules: PassageRules): Passage[] {
  return itemsIn(picked, rules)
    .flat()
    .map((item, index) => {
      const isObject = item instanceof Mapping;
      const text = isObject ? textAt(item, PASSAGE_TEXT, rules.paths) : item;
      if (typeof text !== 'string') {
        const found = isObject ? ` (found: ${listSome([...item.keys()].map((key) => excerpt(key, 40)))})` : '';
        throw new Fault(
          `passage ${index + 1} of "${picked.path}" has no text${found}. ` +
            'Write it as text, in quotes if it holds ": ", or as {id, text}.',
        );
      }
      const written = isObject ? textAt(item, PASSAGE_ID, rules.paths) : undefined;
      const id = isBlank(written) ? undefined : written?.trim();
      const path = referencedPath(text);
      return { id: id ?? path ?? passageIdAt(index), text: path === undefined ? text : rules.readFile(path) };
    });
}
