import { EVENT_ID, getScalarValue, type ParsedYaml, parseYaml, SCALAR_STYLE, YAMLException } from '../../io/yaml.js';
import { count, excerpt } from '../../text/wording.js';
import { InputFault } from '../fault.js';
import type { FileLog } from '../file-log.js';
import { LIMITS } from '../limits.js';
import { lineCounter, Mapping, type Value } from '../value.js';

const NULL = /^(|~|null|Null|NULL|\.nan|\.NaN)$/;
const COMMENT = /[ \t]*(?:\n( +))?(#.*)/y;
const ALL_COMMENT = /["']?:[ \t]+(#\S.*)/y;
const COLON = /["']?\s*:/y;

function parse(text: string): ParsedYaml {
  try {
    return parseYaml(text, LIMITS.depth);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const space = text.search(/^ *(- +|-)?([\w-]+:)?\u00a0/m);
    const fix =
      space !== -1
        ? `Line ${lineCounter(text)(space)} has a no-break space: type a plain one instead.`
        : 'Indent each line of a value with spaces, and quote text that holds ": " or starts with a symbol.';
    throw new InputFault(`not valid YAML: ${error.reason}. ${fix}`, error.mark && error.mark.line + 1);
  }
}

/** The comment that ends unquoted text: on the same line, or on the next and indented as if the text went on. */
function commentAfter(text: string, start: number, end: number): string | undefined {
  COMMENT.lastIndex = end;
  const [, indent, comment] = COMMENT.exec(text) ?? [];
  if (comment === undefined || indent === undefined) return comment;
  const lead = /^ *(- +(?=[\w-]+:))?/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start + 1))?.[0] ?? '';
  return indent.length > lead.length ? comment : undefined;
}

/** Every document in the file. */
export function readYaml(source: string, log: FileLog): Value[] {
  const { text, events } = parse(source);
  const lineAt = lineCounter(text);
  const anchors = new Map<string, { value: Value; values: number; characters: number }>();
  // Aliases are shared, not copied; these count what the file would hold if they were written out.
  let values = 0;
  let characters = 0;
  let next = 0;

  function closes(): boolean {
    const isEnd = (events[next]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
    if (isEnd) next++;
    return isEnd;
  }

  function alias(name: string, line: number): Value {
    const anchor = anchors.get(name);
    if (anchor === undefined) {
      throw new InputFault(`*${excerpt(name, 40)} names no anchor above it. If it is text, put it in quotes.`, line);
    }
    values += anchor.values;
    characters += anchor.characters;
    if (values > LIMITS.values || characters > LIMITS.aliasCharacters) {
      const limits = `${count(LIMITS.values, 'value')} or ${count(LIMITS.aliasCharacters, 'character')}`;
      throw new InputFault(`aliases expand to more than ${limits}. Use fewer, or split the file.`, line);
    }
    return anchor.value;
  }

  function list(): Value[] {
    const items: Value[] = [];
    while (!closes()) items.push(node());
    return items;
  }

  function mapping(start: number): Mapping {
    const result = new Mapping(lineAt(start));
    const written = new Set<string>();
    while (!closes()) {
      const event = events[next];
      const end = event?.type === EVENT_ID.SCALAR && event.valueEnd >= 0 ? event.valueEnd : undefined;
      const line = lineAt(end ?? start);
      const name = node() ?? 'null';
      const value = node();
      if (typeof name !== 'string') {
        log.problem('a list or an object is used as a key. If it is text, put it in quotes.', line);
        continue;
      }
      if (written.has(name)) {
        log.problem(`the key "${excerpt(name, 40)}" is there twice. Remove one, or start a new case with "-".`, line);
      }
      written.add(name);
      // In {text: Free, with a receipt}, YAML ends the text at the comma and takes the rest for a key.
      COLON.lastIndex = end ?? 0;
      if (value === null && end !== undefined && !COLON.test(text)) {
        log.problem(`"${excerpt(name, 40)}" stands alone within { }. Put text that holds a comma in quotes.`, line);
      }
      ALL_COMMENT.lastIndex = end ?? 0;
      const comment = value === null && end !== undefined ? ALL_COMMENT.exec(text)?.[1] : undefined;
      if (comment !== undefined) {
        log.warn(
          `YAML takes "${excerpt(comment, 40)}" for a comment, so "${name}" is empty. Put the text in quotes.`,
          line,
        );
      }
      if (name === '<<') merge(value, result);
      else result.set(name, value);
    }
    return result;
  }

  function node(): Value {
    const event = events[next++];
    if (event === undefined || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    const name = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return alias(name ?? '', lineAt(event.anchorStart));
    const [valuesBefore, charactersBefore] = [values++, characters];
    if (values > LIMITS.values) throw new InputFault(`more than ${count(LIMITS.values, 'value')}. Split the file.`);
    let value: Value;
    if (event.type === EVENT_ID.SCALAR) {
      value = getScalarValue(text, event);
      characters += value.length;
      const tag = event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd);
      if (/^!(?!!(str|int|float|bool|null|timestamp)$)/.test(tag)) {
        const message = `the YAML tag ${excerpt(tag, 40)} is not supported. If it is text, put it in quotes.`;
        log.problem(message, lineAt(event.tagStart));
      }
      const isPlain = event.style === SCALAR_STYLE.PLAIN;
      const comment = isPlain && value !== '' ? commentAfter(text, event.valueStart, event.valueEnd) : undefined;
      if (comment !== undefined) log.cuts.push({ kept: value, comment, line: lineAt(event.valueEnd) });
      if (isPlain && tag !== '!!str' && NULL.test(value)) value = null;
    } else {
      value = event.type === EVENT_ID.MAPPING ? mapping(event.start) : list();
    }
    if (name) anchors.set(name, { value, values: values - valuesBefore, characters: characters - charactersBefore });
    return value;
  }

  const documents: Value[] = [];
  while (next++ < events.length) documents.push(...list());
  return documents;
}

function merge(sources: Value, target: Mapping): void {
  for (const source of Array.isArray(sources) ? sources : [sources]) {
    if (!(source instanceof Mapping)) continue;
    for (const [key, value] of source) if (!target.has(key)) target.set(key, value);
  }
}
