import { FileLog } from '../../input/file-log.js';
import { readYaml } from '../../input/formats/yaml.js';
import { toJson } from '../../input/value.js';
import { COLLECTION_STYLE, dump, EVENT_ID, entryOf, outlinesOf, parseYaml } from '../../io/yaml.js';
import { InputError } from '../../text/input-error.js';
import { RowFinder } from '../shapes/rows.js';

const listed = (cases: readonly object[], indent: number): string =>
  dump(cases, { lineWidth: -1, noRefs: true }).replace(/^(?=.)/gm, ' '.repeat(indent));

/** The text with the cases at the end of its list, if it has a list that can be continued line by line. */
function continued(source: string, cases: readonly object[]): string | undefined {
  const parsed = parseYaml(source);
  const { text } = parsed;
  const root = outlinesOf(parsed).at(-1);
  if (root === undefined) return `${source}cases:\n${listed(cases, 2)}`;
  const [key, value, nextKey] = entryOf(root, 'cases', text);
  const list = value ?? root;
  // Lines are counted, since the parser may have been given a few more spaces than the file has.
  const lineOf = (offset: number) => text.slice(0, offset).split('\n').length - 1;
  const lines = source.split('\n');
  let end = nextKey ? lineOf(nextKey.start) : lines.length - 1;
  while (nextKey && /^(#|\s*$)/.test(lines[end - 1] ?? 'text')) end--;
  let indent = 2;
  if (list.event.type === EVENT_ID.SEQUENCE && list.event.style === COLLECTION_STYLE.BLOCK) {
    indent = list.start - text.lastIndexOf('\n', list.start) - 1;
  } else if (key && list.children.length === 0) {
    lines[lineOf(key.start)] = lines[lineOf(key.start)]?.replace(/ *\[ *\]/, '') ?? '';
  } else return undefined;
  return `${[...lines.slice(0, end), ''].join('\n')}${listed(cases, indent)}${lines.slice(end).join('\n')}`;
}

/** Each case in the text, as JSON. Undefined if the text has a problem. */
function rowsIn(text: string): string[] | undefined {
  const log = new FileLog('');
  const documents = log.attempt(undefined, () => readYaml(text, log)) ?? [];
  const rows = new RowFinder({ fields: {} }, log).rowsIn(documents, false);
  return log.problems.length === 0 ? rows.map(toJson) : undefined;
}

/**
 * A YAML golden file with more cases at its end, and every line that it had, comments included. Where its cases are not
 * a plain list, the new ones become a second document.
 */
export function appendYamlCases(existing: string | undefined, cases: readonly object[]): string {
  if (cases.length === 0) return existing ?? 'cases: []\n';
  const source = (existing ?? '').replaceAll('\r\n', '\n').replace(/(?<=[^\n])$/, '\n');
  const before = rowsIn(source);
  if (before === undefined) throw new InputError('it is not a valid YAML golden file. Run "faithgate validate" on it.');
  const wanted = [...before, ...(rowsIn(listed(cases, 0)) ?? [])].join('\n');
  const tries = [continued(source, cases), `${source}---\ncases:\n${listed(cases, 2)}`];
  const text = tries.find((each) => each !== undefined && rowsIn(each)?.join('\n') === wanted);
  if (text === undefined) throw new InputError('cases cannot be added to it without changing it. Name a new file.');
  return existing?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
