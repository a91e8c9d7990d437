import { InputError } from '../../text/input-error.js';
import { appendYamlCases } from './append-yaml.js';
import { JSON_TOKEN } from './outline.js';

export type EditableFormat = 'yaml' | 'json' | 'jsonl';

/** The last token of the list of cases, before its closing bracket. The list is the whole file, or under `cases`. */
function endOfJsonList(text: string): { token: string; end: number; depth: number } | undefined {
  let [depth, listDepth] = [0, 0];
  let [earlier, last, end] = ['', '', 0];
  for (const { 0: token, index, groups } of text.matchAll(JSON_TOKEN)) {
    if (groups?.comment) continue;
    if (token === ']' && depth === listDepth) return { token: last, end, depth };
    if (token === '[' && (depth === 0 || (depth === 1 && earlier === '"cases"'))) listDepth = depth + 1;
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token));
    [earlier, last, end] = [last, token, index + token.length];
  }
  return undefined;
}

function withJsonCases(text: string, cases: readonly object[]): string {
  if (text.trim() === '') return `${JSON.stringify({ cases }, null, 2)}\n`;
  const list = endOfJsonList(text);
  if (!list) throw new InputError('it is neither a list of cases nor an object with "cases"');
  const step = /^[ \t]+(?=["{])/m.exec(text)?.[0] ?? '  ';
  const items = cases.map((each) =>
    `\n${JSON.stringify(each, null, step)}`.replaceAll('\n', `\n${step.repeat(list.depth)}`),
  );
  const comma = list.token === '[' || list.token === ',' ? '' : ',';
  return `${text.slice(0, list.end)}${comma}${items.join(',')}${text.slice(list.end)}`;
}

/** The file's text with the cases after its own, which stays as it is, comments and line ends included. */
export function appendCases(format: EditableFormat, text: string, cases: readonly object[]): string {
  if (format === 'yaml') return appendYamlCases(text.trim() === '' ? undefined : text, cases);
  const lines = cases.map((each) => `${JSON.stringify(each)}\n`).join('');
  const added =
    format === 'json' ? withJsonCases(text, cases) : `${text}${/[^\n\ufeff]$/.test(text) ? '\n' : ''}${lines}`;
  return text.includes('\r\n') && !/(?<!\r)\n/.test(text) ? added.replace(/\r?\n/g, '\r\n') : added;
}
