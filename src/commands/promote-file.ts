import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { appendCases } from '../golden/append.js';
import { FORMATS, type GoldenFile } from '../golden/files/find.js';
import { ReferencedFiles } from '../golden/files/referenced.js';
import { readGoldenFile } from '../golden/read-file.js';
import type { LoadOptions } from '../golden/shapes/tools.js';
import type { Case, Passage } from '../model/case.js';
import { InputError, messageOf } from '../text/input-error.js';

export type NewCase = Pick<Case, 'id' | 'query' | 'history' | 'vars' | 'passages' | 'tags' | 'origin'>;

const ANOTHER_FILE = 'Name a new file in the golden set with --to, such as golden/promoted.yml.';

const JSON_TOKEN = /(?<comment>(?:\/\/|#).*|\/\*[\s\S]*?\*\/)|"[^"\\]*(?:\\.[^"\\]*)*"|\S/g;

/** What a case asks and shows, whatever its wrapping, its letter case and the order of its passages. Without `passages`, the question alone. */
export function contentOf({
  query,
  history = [],
  vars = {},
  passages,
}: Pick<Case, 'query' | 'history' | 'vars' | 'passages'>): string {
  const tidy = (text: string) => text.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();
  const textsOf = (some: readonly Passage[]) =>
    some
      .map(({ text }) => tidy(text))
      .filter((text) => text !== '')
      .sort();
  const turns = history.map((turn) => [tidy(turn.content), textsOf(turn.passages ?? [])]);
  return JSON.stringify([tidy(query), turns, Object.entries(vars).sort(), passages && textsOf(passages)]);
}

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

function withJsonCases(text: string, cases: readonly NewCase[]): string {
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
async function withCases(name: string, text: string, cases: readonly NewCase[]): Promise<string> {
  const format = FORMATS.get(extname(name).toLowerCase());
  if (format === 'yaml') return appendCases(text.trim() === '' ? undefined : text, [...cases]);
  const lines = cases.map((each) => `${JSON.stringify(each)}\n`).join('');
  const added =
    format === 'json' ? withJsonCases(text, cases) : `${text}${/[^\n\ufeff]$/.test(text) ? '\n' : ''}${lines}`;
  return text.includes('\r\n') && !/(?<!\r)\n/.test(text) ? added.replace(/\r?\n/g, '\r\n') : added;
}

/** Refuses a file that cases cannot be added to, whether or not there turn out to be any. */
export function checkPromotable(name: string): void {
  const format = FORMATS.get(extname(name).toLowerCase());
  if (format === 'yaml' || format === 'json' || format === 'jsonl') return;
  throw new InputError(`${name}: promote adds to YAML, JSON and JSON Lines files only. ${ANOTHER_FILE}`);
}

/** A golden file that gets new cases. The file is replaced only by a copy that has been read back and found right. */
export async function addCases(
  file: GoldenFile,
  cases: readonly NewCase[],
  reading: LoadOptions,
  workspace: string,
): Promise<void> {
  const read = (real: string) =>
    readGoldenFile({ ...file, real, isNamed: false }, { ...reading, referenced: new ReferencedFiles(workspace) });
  const copy = `${file.real}.${randomUUID()}.tmp`;
  try {
    const exists = existsSync(file.real);
    const bytes = exists ? readFileSync(file.real) : Buffer.alloc(0);
    if (!isUtf8(bytes) || bytes.includes(0)) throw new InputError('it is not saved as UTF-8');
    const before = exists ? (await read(file.real)).drafts : [];

    mkdirSync(dirname(file.real), { recursive: true });
    writeFileSync(copy, await withCases(file.name, bytes.toString(), cases), { flag: 'wx' });
    if (exists) chmodSync(copy, statSync(file.real).mode);

    const { drafts, log } = await read(copy);
    const whole = (each: (typeof drafts)[number]) =>
      JSON.stringify({ ...each, answers: [...each.answers], columns: [] });
    const expected = [...before.map(whole), ...cases.map((each) => `${each.id} ${contentOf(each)} 0`)];
    const found = drafts.map((each, index) =>
      index < before.length ? whole(each) : `${each.id} ${contentOf(each)} ${each.answers.size}`,
    );
    if (log.problems.length > 0 || found.join('\n') !== expected.join('\n')) {
      const why = log.problems[0] ?? "its columns may differ from faithgate's own";
      throw new InputError(`it would not read back with the new cases (${why})`);
    }
    renameSync(copy, file.real);
  } catch (error) {
    const cause = messageOf(error).replace(/\.$/, '');
    throw new InputError(`${file.name} was left as it is: ${cause}. ${ANOTHER_FILE}`);
  } finally {
    if (existsSync(copy)) rmSync(copy);
  }
}
