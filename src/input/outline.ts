// What a row, a reply or a trace holds, for the one message that asks the user to map it. Nothing here decides what is judged.
import { count, excerpt } from '../text/wording.js';
import { areWithinAnswer, isNameOnly, withoutEncoding } from './evidence.js';
import type { Path } from './path.js';
import { isMapping, isPlaceholder, type Value } from './value.js';

/** Some of the different texts at each path, in the order found. An empty list or cell has none. */
export type FoundPaths = ReadonlyMap<Path, readonly string[]>;

const MOST = { paths: 500, texts: 100, steps: 8, shown: 20 };

/** The path of every text in these values, as `fields` and `reply` take it. */
export function findPaths(values: Iterable<Value>): FoundPaths {
  const found = new Map<Path, Set<string>>();
  function visit(written: Value, path: Path, steps: number): void {
    const value = typeof written === 'string' ? withoutEncoding(written) : written;
    if (steps > MOST.steps) return;
    if (isMapping(value)) {
      for (const [key, inner] of value) visit(inner, path === '' ? key : `${path}.${key}`, steps + 1);
    } else if (Array.isArray(value) && value.length > 0) {
      for (const item of value) visit(item, isMapping(item) && path !== '' ? `${path}[]` : path, steps);
    } else if (path !== '' && (found.has(path) || found.size < MOST.paths)) {
      const texts = found.get(path) ?? new Set();
      if (typeof value === 'string' && !isPlaceholder(value) && texts.size < MOST.texts) texts.add(value);
      found.set(path, texts);
    }
  }
  for (const value of values) visit(value, '', 0);
  return new Map([...found].map(([path, texts]) => [path, [...texts]]));
}

const wordCount = (text: string): number =>
  text.slice(0, 200).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{2}|[^\s\p{sc=Han}]+/gu)?.length ?? 0;

export const isSentence = (text: string): boolean =>
  wordCount(text) >= (/[.!?。？]\s*$/.test(text.slice(-3)) ? 3 : 5) && !isNameOnly(text);

export type CasePart = 'query' | 'answer' | 'passages';

/** The words by which a path is proposed. The user is always asked to check it. */
const TELLING_WORDS: Readonly<Record<CasePart, RegExp>> = {
  query: /question|query|prompt|frage|pregunta/i,
  answer: /answer|response|reply|output|completion|prediction|generat|antwort|respuesta|réponse|回答/i,
  passages: /passage|context|chunk|doc|source|evidence|retriev|hits|matches|snippet|excerpt/i,
};
const REFERENCE_WORDS = /expect|gold|truth|ideal|target|reference[ _-]?answer|history|follow.?up|suggest/i;

/** The end of a name for something about a text, and not the text itself. */
const LABEL = /(id|type|count|score|time|ms|tokens?|length|model|status|title|name|ur[il])s?$/i;

/** Passages are the objects in a list, and not one of their fields, so that they keep their ids. */
export const passagesPath = (path: Path): Path =>
  path
    .replace(/\[\]\.((_source|node|payload)\.)?(text|content|content\.text|page_?content)$/i, '')
    .replace(/(?<=^[^.]*[^\d.])\d+$/, '*');

/** The only path that fits: first of those with sentences and a telling name, then of those with one or the other. */
function proposal(part: CasePart, found: FoundPaths, taken: readonly Path[], answer: string): Path | undefined {
  const free = [...found].filter(([path, texts]) => {
    const isTaken = taken.some((each) => path === each || path.startsWith(`${each}.`) || path.startsWith(`${each}[`));
    if (isTaken || REFERENCE_WORDS.test(path) || texts.every(isNameOnly)) return false;
    return part === 'passages'
      ? !areWithinAnswer(texts, answer)
      : !path.replace(/(choices|answer|response)\[\]/, '').includes('[]');
  });
  const named = free.filter(([path]) => TELLING_WORDS[part].test(path) && !LABEL.test(path));
  const withSentences = (some: typeof free) => some.filter(([, texts]) => texts.some(isSentence));
  const others = free.filter(([path]) => !TELLING_WORDS.query.test(path) && !TELLING_WORDS.passages.test(path));
  const fitting = [
    withSentences(named),
    part === 'passages' ? [] : named,
    part === 'answer' ? withSentences(others) : [],
  ].find(({ length }) => length > 0);
  const paths = new Set(fitting?.map(([path]) => (part === 'passages' ? passagesPath(path) : path)));
  return paths.size === 1 ? [...paths][0] : undefined;
}

/** One line of config, quoted where YAML needs it: `fields: {answer: reply.text}`. */
export function settingLine(setting: string, paths: Readonly<Record<string, string | readonly string[]>>): string {
  const written = (path: string | readonly string[]) =>
    typeof path !== 'string' || /[[\]{},#]|: |^\W/u.test(path) ? JSON.stringify(path) : path;
  const pairs = Object.entries(paths).map(([part, path]) => `${part}: ${written(path)}`);
  return `${setting}: {${pairs.join(', ')}}`;
}

export interface MappingRequest {
  setting: 'fields' | 'reply';
  found: FoundPaths;
  /** The parts that could not be read. */
  missing: readonly CasePart[];
  /** What the setting holds already. The line repeats it, so that it can replace the old one. */
  mapped?: Readonly<Record<string, string | readonly string[] | undefined>>;
  /** The paths that other parts were read from without a mapping. */
  read?: readonly Path[];
  /** The answer, where it is known, so that no piece of it is proposed as a passage. */
  answer?: string;
  /** Makes a path or a sample safe to print. */
  redact?(text: string): string;
  /** Gives each sample's length in place of its words, for a log that users' words must not reach. */
  withholdsText?: boolean;
}

function describe(texts: readonly string[], { redact = (text) => text, withholdsText }: MappingRequest): string {
  const sample = texts.find(isSentence) ?? texts[0];
  if (sample === undefined) return '(empty)';
  const shown = withholdsText ? `(${count(sample.length, 'character')})` : JSON.stringify(excerpt(redact(sample), 60));
  return texts.every(isNameOnly) ? `${shown} (only names or links, which are no evidence)` : shown;
}

/** The paths with sentences come first, since a reply can hold hundreds of ids and counts. */
function pathLines(request: MappingRequest): string[] {
  const { found, redact = (text) => text, withholdsText } = request;
  // A key with spaces or punctuation may be something that a user wrote.
  const all = [...found].filter(([path]) => !withholdsText || /^[\w.@[\]-]{1,100}$/.test(path));
  const ranked = all.toSorted(([, a], [, b]) => Number(b.some(isSentence)) - Number(a.some(isSentence)));
  const lines = ranked
    .slice(0, MOST.shown)
    .map(([path, texts]) => `  ${excerpt(redact(path), 100)}: ${describe(texts, request)}`);
  return all.length > MOST.shown ? [...lines, `  and ${all.length - MOST.shown} more`] : lines;
}

/** The end of a refusal: the paths found, each with a sample, and one complete line to fill in. */
export function askForMapping(request: MappingRequest): string {
  const { setting, found, missing, mapped = {}, read = [], redact = (text) => text } = request;
  const paths: Record<string, string | readonly string[]> = {};
  for (const [part, path] of Object.entries(mapped)) if (path !== undefined) paths[part] = path;
  let { answer = '' } = request;
  for (const part of (['query', 'answer', 'passages'] as const).filter((each) => missing.includes(each))) {
    const path = proposal(part, found, [...read, ...Object.values(paths).flat()], answer);
    if (part === 'answer' && path) answer = found.get(path)?.join('\n') ?? '';
    paths[part] = path ?? 'PATH';
  }
  const lines = pathLines(request);
  const action = Object.values(paths).includes('PATH') ? 'Replace each PATH in this line' : 'Check this line';
  return [
    ...(lines.length > 0 ? ['Found:', ...lines] : ['Nothing was found.']),
    `${action} and put it in the config, or set "${setting}" to a JavaScript module:`,
    `  ${redact(settingLine(setting, paths))}`,
  ].join('\n');
}
