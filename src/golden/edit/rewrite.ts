import { simplified } from '../../input/path.js';
import { lineCounter } from '../../input/value.js';
import type { SourceNode, TextNode } from './outline.js';

/** One text of one case, and what it is to become. */
export interface TextChange {
  /** The line on which the case starts, and its question, which tells it from others on that line. */
  line: number;
  query: string;
  /** The names that the field may have in the file. */
  keys: readonly string[];
  from: string;
  to: string;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** What ends unquoted YAML, or makes it something other than text. A comma or a bracket does so only within brackets. */
const NEEDS_QUOTES = /^[^\p{L}\p{N}$€£(]|:(\s|$)|\s#/u;
const FLOW_CHARACTER = /[,[\]{}]/;

const ESCAPES = {
  plain: (text: string) => text,
  block: (text: string) => text,
  single: (text: string) => text.replaceAll("'", "''"),
  double: (text: string) => JSON.stringify(text).slice(1, -1),
};

const wordsWithPlaces = (text: string) => [...text.matchAll(/\S+/g)];

/** Replaces only the words that differ, so that a text which is wrapped over several lines keeps its wrapping. */
function spliceValue(source: string, { start, end, value, quoting }: TextNode, wanted: string): Splice {
  const encode = ESCAPES[quoting];
  const mayBeInFlow =
    !FLOW_CHARACTER.test(value) && /[[{,]\s*(\w+:\s*)?$/.test(source.slice(Math.max(0, start - 80), start));
  if (quoting === 'plain' && (NEEDS_QUOTES.test(wanted) || (mayBeInFlow && FLOW_CHARACTER.test(wanted)))) {
    return { start, end, text: JSON.stringify(wanted) };
  }
  const written = wordsWithPlaces(source.slice(start, end));
  const [before, after] = [wordsWithPlaces(value), wordsWithPlaces(wanted)];
  if (written.length !== before.length || written.some(([word], at) => word !== encode(before[at]?.[0] ?? ''))) {
    return { start, end, text: encode(wanted) };
  }
  // At least one word is left on each side, so that an insertion or a deletion has a place.
  const most = Math.min(before.length, after.length) - 1;
  let [head, tail] = [0, 0];
  while (head < most && before[head]?.[0] === after[head]?.[0]) head++;
  while (head + tail < most && before.at(-1 - tail)?.[0] === after.at(-1 - tail)?.[0]) tail++;
  const span = (words: typeof written) => {
    const last = words.at(-1 - tail);
    return [words[head]?.index ?? 0, (last?.index ?? 0) + (last?.[0].length ?? 0)] as const;
  };
  const [from, to] = span(written);
  return { start: start + from, end: start + to, text: encode(wanted.slice(...span(after))) };
}

function* textsUnder(node: SourceNode, key = ''): Generator<{ key: string; node: TextNode }> {
  if (node.kind === 'text') {
    yield { key, node };
    return;
  }
  for (const [index, child] of node.children.entries()) {
    const name = node.children[index - 1];
    if (node.kind !== 'mapping') yield* textsUnder(child, key);
    else if (index % 2 === 1) yield* textsUnder(child, name?.kind === 'text' ? name.value : '');
  }
}

/** The mappings that start on each line, the inner ones first. */
function mappingsByLine(source: string, documents: readonly SourceNode[]): Map<number, SourceNode[]> {
  const lineAt = lineCounter(source);
  const byLine = new Map<number, SourceNode[]>();
  function visit(node: SourceNode): void {
    if (node.kind === 'text') return;
    const line = lineAt(node.start);
    node.children.forEach(visit);
    if (node.kind !== 'mapping') return;
    if (!byLine.has(line)) byLine.set(line, []);
    byLine.get(line)?.push(node);
  }
  documents.forEach(visit);
  return byLine;
}

/** The value that holds the text: one that is nothing else, or failing that one that lists several. */
function findValue(mappings: readonly SourceNode[], { query, keys, from }: TextChange): TextNode | undefined {
  const names = new Set(keys.map(simplified));
  for (const mapping of mappings) {
    const texts = [...textsUnder(mapping)];
    if (!texts.some(({ node }) => node.value.trim() === query.trim())) continue;
    const values = texts.filter(({ key }) => names.has(simplified(key))).map(({ node }) => node);
    const found = values.find(({ value }) => value.trim() === from) ?? values.find(({ value }) => value.includes(from));
    if (found) return found;
  }
  return undefined;
}

/**
 * The file's text with these changes, and every other character as it was. A change whose text is not written in its
 * case, as with a YAML alias, is left out, so the caller must read the result back.
 */
export function rewriteTexts(source: string, documents: readonly SourceNode[], changes: readonly TextChange[]): string {
  const byLine = mappingsByLine(source, documents);
  const values = new Map<TextNode, string>();
  for (const change of changes) {
    const node = findValue(byLine.get(change.line) ?? [], change);
    if (node)
      values.set(
        node,
        (values.get(node) ?? node.value).replace(change.from, () => change.to),
      );
  }
  const splices = [...values].map(([node, wanted]) => spliceValue(source, node, wanted));
  let [result, at] = ['', 0];
  for (const { start, end, text } of splices.sort((a, b) => a.start - b.start)) {
    result += source.slice(at, start) + text;
    at = end;
  }
  return result + source.slice(at);
}
