import { CELL_ERROR } from '../../input/failure.js';
import { InputFault } from '../../input/fault.js';
import { parseCell, unpacked } from '../../input/literal.js';
import { hasText, type PassageKeys, readPassage } from '../../input/passage.js';
import { readKnownPath } from '../../input/path.js';
import { isMapping, isPlaceholder, Mapping, toJson, type Value } from '../../input/value.js';
import { type Passage, passageIdAt } from '../../model/case.js';
import { excerpt, listSome } from '../../text/wording.js';
import type { Picked } from './picked.js';

export interface PassageRules {
  keys: PassageKeys;
  /** Whether text can be a list that was written into one cell. */
  hasListCells: boolean;
  joinsWithBar: boolean;
  /** Whether #N/A is a formula that failed. In a text file, it is how pandas and people write "none". */
  hasFormulas?: boolean;
  /** Whether `{{name}}` stands for a variable, as in promptfoo. */
  hasTemplates?: boolean;
  /** Without it, `file://path` is text like any other. */
  readFile?(path: string): string;
}

export const FILE_SCHEME = 'file://';

const MARKDOWN_TABLE_RULE = /\| ?:?-{2,}:? ?\||-{3}:? ?\| ?:?-{3}/;
/** A key such as `policy.md`, `faq#2` or `doc7` names a passage, and not a field of a record. */
const PASSAGE_NAME = /[./#]|\d$/;

/** The path in text that is nothing but `file://path`. */
export function referencedPath(text: string): string | undefined {
  const trimmed = text.trim();
  return trimmed.startsWith(FILE_SCHEME) && !trimmed.includes('\n') ? trimmed.slice(FILE_SCHEME.length) : undefined;
}

/** Throws for a cell whose formula failed, which says neither what was asked nor that nothing was retrieved. */
export function checkNoCellError({ path, value }: Pick<Picked, 'path'> & { value: Value | undefined }): void {
  if (typeof value !== 'string' || !CELL_ERROR.test(value)) return;
  throw new InputFault(`"${path}" holds the spreadsheet error ${value.trim()}. Correct its formula, or type the text.`);
}

function itemsInText(text: string, column: string, rules: PassageRules): Value[] {
  if (text.trim() === '[]') return [];
  const cell = rules.hasListCells ? parseCell(text) : undefined;
  if (cell?.kind === 'broken') {
    throw new InputFault(
      `"${column}" holds a list that is cut short or wrongly quoted. Write it as JSON: ["first", "second"]. ` +
        'Excel cuts a cell at 32,767 characters, and NumPy shortens a long array with "...".',
    );
  }
  // A passage such as "[1]", or a list of JSON records, parses too, but is one piece of text.
  if (cell?.kind === 'parsed' && Array.isArray(cell.value) && !/^\s*[[(][\s[]*[-\d]/.test(text)) {
    const isPassage = (item: Value) => !isMapping(item) || hasText(item, rules.keys);
    if (cell.value.every(isPassage)) return cell.value;
  }
  // A table's own bars cannot be told from those between passages. Left whole, the judge still sees every word.
  if (!rules.joinsWithBar || MARKDOWN_TABLE_RULE.test(text)) return [text];
  return text.split('|').flatMap((piece) => piece.trim() || []);
}

/** `{policy.md: Returns are...}` lists passages by id, where `{order: A7, status: shipped}` is one record. */
function isKeyedById(mapping: Mapping): boolean {
  const isProse = (text: string) => text.length > 40 || /\s\S+\s|[.。]$/.test(text) || text.startsWith(FILE_SCHEME);
  const texts = [...mapping.values()].filter((value) => typeof value === 'string');
  if (texts.length < mapping.size) return false;
  return texts.every(isProse) || [...mapping.keys()].every((key) => PASSAGE_NAME.test(key));
}

function itemsIn({ path, value }: Picked, rules: PassageRules): Value[] {
  if (typeof value === 'string') return itemsInText(value, path, rules);
  if (Array.isArray(value)) return value;
  if (hasText(value, rules.keys) || typeof readKnownPath(value, 'id') === 'string' || !isKeyedById(value))
    return [value];
  return [...value].map(([id, text]) => new Mapping(value.line, Object.entries({ id, text })));
}

/** HotpotQA and the sets that follow it write a passage as [title, sentences]. */
function withTitle(item: Value): Value {
  const [title, sentences, ...others] = Array.isArray(item) ? item : [];
  const isPair = typeof title === 'string' && Array.isArray(sentences) && others.length === 0;
  if (!isPair || !sentences.every((each) => typeof each === 'string')) return item;
  return new Mapping(0, Object.entries({ title, text: sentences.map((each) => each.trim()).join(' ') }));
}

/** `idAt` names the passages that were written without an id. */
export function readPassages(picked: Picked, rules: PassageRules, idAt = passageIdAt): Passage[] {
  const items = itemsIn(picked, rules).map(withTitle);
  return (items.some(Array.isArray) ? items.flat() : items).map((item, index) => {
    const passage = readPassage(item, rules.keys);
    if (passage === undefined) {
      const found = isMapping(item) ? ` (found: ${listSome([...item.keys()].map((key) => excerpt(key, 40)))})` : '';
      throw new InputFault(
        `passage ${index + 1} of "${picked.path}" has no text${found}. ` +
          'Write it as text, in quotes if it holds ": " or "#", or as {id, text}.',
      );
    }
    const path = rules.readFile && referencedPath(passage.text);
    const text = path === undefined ? passage.text : (rules.readFile?.(path) ?? passage.text);
    const id = passage.id ?? path ?? idAt(index);
    return passage.metadata ? { id, text, metadata: passage.metadata } : { id, text };
  });
}

const TOOL_OUTPUT = ['output', 'result', 'tool_result'];
const TOOL_CALL = ['input_parameters', 'arguments', 'args'];

/** What tools returned, each as a passage named after its tool. A call whose result was not recorded is no evidence. */
export function readToolResults({ path, value }: Picked): Passage[] {
  // DeepEval lists the calls, some by their name or description alone.
  const listsCalls = path === 'tools_called';
  return [unpacked(value)].flat().flatMap((item, index) => {
    const find = (names: readonly string[]) =>
      names.map((name) => (isMapping(item) ? readKnownPath(item, name) : undefined)).find((each) => each !== undefined);
    const [name, output] = [find(['name', 'tool', 'tool_name']), find([...TOOL_OUTPUT, 'content'])];
    const isCall =
      listsCalls ||
      output !== undefined ||
      find(TOOL_CALL) !== undefined ||
      (isMapping(item) && item.size === 1 && name);
    const result = isCall ? (output ?? null) : item;
    if (isPlaceholder(result)) return [];
    const id = isCall && typeof name === 'string' ? name : `tool-${index + 1}`;
    return { id, text: typeof result === 'string' ? result : toJson(result) };
  });
}
