// Where each value stands in a file's text, so that one can be changed and every other character kept.
import { EVENT_ID, getScalarValue, type Outline, outlinesOf, parseYaml, SCALAR_STYLE } from '../../io/yaml.js';

export type Quoting = 'plain' | 'single' | 'double' | 'block';

/** A text value. Its offsets leave out the quotes. */
export interface TextNode {
  kind: 'text';
  start: number;
  end: number;
  value: string;
  quoting: Quoting;
}

/** A mapping's children are its keys and values in turn. */
export type SourceNode = TextNode | { kind: 'mapping' | 'list' | 'other'; start: number; children: SourceNode[] };

export const JSON_TOKEN = /(?<comment>(?:\/\/|#).*|\/\*[\s\S]*?\*\/)|"[^"\\]*(?:\\.[^"\\]*)*"|[^\s"[\]{},:/#]+|\S/g;

/** The top-level values of valid JSON or JSON Lines. */
export function outlineJson(source: string): SourceNode[] {
  const documents: SourceNode[] = [];
  const open = [documents];
  for (const { 0: token, index: start, groups } of source.matchAll(JSON_TOKEN)) {
    if (groups?.comment || token === ',' || token === ':') continue;
    if (token === ']' || token === '}') open.pop();
    else if (token.startsWith('"')) {
      const end = start + token.length - 1;
      open.at(-1)?.push({ kind: 'text', start: start + 1, end, value: JSON.parse(token), quoting: 'double' });
    } else {
      const kind = token === '{' ? 'mapping' : token === '[' ? 'list' : 'other';
      const children: SourceNode[] = [];
      open.at(-1)?.push({ kind, start, children });
      if (kind !== 'other') open.push(children);
    }
  }
  return documents;
}

const QUOTINGS: Record<number, Quoting> = {
  [SCALAR_STYLE.PLAIN]: 'plain',
  [SCALAR_STYLE.SINGLE_QUOTED]: 'single',
  [SCALAR_STYLE.DOUBLE_QUOTED]: 'double',
};

/** The documents of valid YAML. */
export function outlineYaml(source: string): SourceNode[] {
  const parsed = parseYaml(source);
  // The parser may have been given a space more before some brackets, which moves all that follows.
  const added: number[] = [];
  for (let at = 0; added.length < parsed.text.length - source.length; at++) {
    if (parsed.text[at] !== source[at - added.length]) added.push(at);
  }
  const inSource = (offset: number) => offset - 1 - added.findLastIndex((at) => at < offset);

  function convert({ event, start, children }: Outline): SourceNode {
    if (event.type === EVENT_ID.SCALAR) {
      const [value, quoting = 'block'] = [getScalarValue(parsed.text, event), QUOTINGS[event.style]];
      return { kind: 'text', start: inSource(start), end: inSource(event.valueEnd), value, quoting };
    }
    const kind = event.type === EVENT_ID.MAPPING ? 'mapping' : event.type === EVENT_ID.SEQUENCE ? 'list' : 'other';
    return { kind, start: inSource(start), children: children.map(convert) };
  }
  return outlinesOf(parsed).map(convert);
}
