// promptfoo's files are programs more than data: tests in other files, defaults, templates and transforms.

import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { LIMITS } from '../../input/limits.js';
import { readKnownPath } from '../../input/path.js';
import { isMapping, Mapping, toJson, type Value } from '../../input/value.js';
import { count, excerpt } from '../../text/wording.js';
import { FILE_SCHEME, type PassageRules, referencedPath } from './passages.js';
import { isKnownName } from './tools.js';

export const DEFAULT_TEST = 'defaultTest';
export const SCRIPT = /\.(py|[cm]?[jt]s)(:\w+)?$/;

const VARIABLE = /\{\{\s*([\w.-]+)\s*\}\}/g;
const TEMPLATE = /\{\{[^{}]{1,80}\}\}|\{%[^{}]{1,80}%\}/;
/** A variable's value may name further variables. */
const MOST_ROUNDS = 5;

export const isTestFile = (item: Value): item is string => typeof item === 'string' && item.startsWith(FILE_SCHEME);

/** The paths or globs of the files in which this document keeps tests. */
export function testFilesOf(document: Value): string[] {
  const tests = isMapping(document) ? document.get('tests') : document;
  const files = Array.isArray(tests)
    ? tests.filter(isTestFile)
    : isMapping(document) && typeof tests === 'string'
      ? [tests]
      : [];
  return files.map((file) => referencedPath(file) ?? file);
}

/** Every test has the `vars` of its config's `defaultTest`. */
export function withDefaultVars(row: Mapping, config: Mapping): Mapping {
  const holder = config.get(DEFAULT_TEST);
  const defaults = isMapping(holder) ? holder.get('vars') : undefined;
  const own = row.get('vars') ?? new Mapping(row.line);
  if (!isMapping(defaults) || !isMapping(own)) return row;
  return new Mapping(row.line, [...row, ['vars', new Mapping(own.line, [...defaults, ...own])]]);
}

/** In a table of tests, the columns are the variables. Those that start with `__` are promptfoo's own. */
export function withColumnsAsVars(row: Mapping): Mapping {
  if (row.has('vars')) return row;
  const vars = [...row].filter(
    ([name, value]) => typeof value === 'string' && !name.startsWith('__') && !isKnownName(name),
  );
  return new Mapping(row.line, [...row, ['vars', new Mapping(row.line, vars)]]);
}

/** Fills in `{{name}}` from the row's `vars`, and warns of what only promptfoo could work out. */
export function filled(template: string, row: Mapping, rules: PassageRules, log: FileLog): string {
  if (!template.includes('{{') && !template.includes('{%')) return template;
  let text = template;
  for (let round = 0, before = ''; round < MOST_ROUNDS && text !== before; round++) {
    let size = text.length;
    before = text;
    text = text.replace(VARIABLE, (whole, name: string) => {
      const value = readKnownPath(row, `vars.${name}`) ?? whole;
      const path = typeof value === 'string' ? referencedPath(value) : undefined;
      const piece = typeof value !== 'string' ? toJson(value) : ((path && rules.readFile?.(path)) ?? value);
      size += piece.length;
      if (size <= LIMITS.caseCharacters) return piece;
      throw new InputFault(
        `its variables expand to more than ${count(LIMITS.caseCharacters, 'character')}. Shorten them.`,
      );
    });
  }
  const [left] = TEMPLATE.exec(text) ?? [];
  if (left !== undefined) {
    const message = `${excerpt(left, 40)} is not filled in, and is judged as it stands. Only plain names in "vars" are.`;
    log.warnOnce(left, `${message} Add it there, or write out its value.`, row.line);
  }
  return text;
}

const NOT_RUN: ReadonlyMap<string, string> = new Map([
  [
    'contextTransform',
    'so the passages may not be those that promptfoo uses. Name them with fields: {passages: PATH}, or return them from a pipeline',
  ],
  ['transformVars', 'so the variables are read as written. Write out their final values'],
  ['transform', 'so a recorded answer is judged as written. Name the part to judge with fields: {answer: PATH}'],
]);

/** Warns of the code that promptfoo would run on a test. `isMoot` says which of it could make no difference. */
export function warnOfCode(value: Value, isMoot: (key: string) => boolean, log: FileLog): void {
  if (Array.isArray(value)) for (const item of value) warnOfCode(item, isMoot, log);
  if (!isMapping(value)) return;
  for (const [key, inner] of value) {
    if (key === 'scenarios' && value.has('tests')) {
      log.warn('"scenarios" are not read. Write them out under "tests".', value.line);
    } else if (typeof inner !== 'string') {
      if (key !== 'vars') warnOfCode(inner, isMoot, log);
    } else if (NOT_RUN.has(key) && !isMoot(key)) {
      log.warnOnce(key, `promptfoo's ${key} (${excerpt(inner, 40)}) is not run, ${NOT_RUN.get(key)}.`, value.line);
    } else if ((key === DEFAULT_TEST || key === 'vars') && isTestFile(inner)) {
      log.warn(`"${key}" is kept in ${excerpt(inner, 100)}, which is not read. Write it out here.`, value.line);
    }
  }
}

/** Variables with their file:// values read. One that cannot be read has no value, which matters only if it is used. */
export function loadedVars(vars: readonly [string, string][], { readFile }: PassageRules): [string, string][] {
  return vars.flatMap(([name, value]): [string, string][] => {
    const path = referencedPath(value);
    try {
      return [[name, path === undefined || !readFile ? value : readFile(path)]];
    } catch (error) {
      if (error instanceof InputFault) return [];
      throw error;
    }
  });
}
