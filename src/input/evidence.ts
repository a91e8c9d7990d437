// What may count as evidence, for every source: text that the system retrieved or that a tool returned.
import { oneLine } from '../text/wording.js';
import { unpacked } from './literal.js';
import { hasText, readPassage, type WrittenPassage } from './passage.js';
import type { Path } from './path.js';
import { isMapping, Mapping, toJson, type Value } from './value.js';

const FILE_TYPES = 'pdf|docx?|md|mdx|txt|html?|pptx?|xlsx?|csv|json|ya?ml|xml|rst|rtf|odt|epub|aspx?|php';
/** A page or a section, as in `#page=2`, `:14` or ` (p. 3)`. */
const PLACE = String.raw`(?:[#:?]\S*|,? ?\(?(?:p|pp|page|pages|chunk|section)\.? ?[\d-]+\)?)?`;
const NAMES = [
  String.raw`(?:[a-z][a-z\d+]*://|www\.)\S+`,
  // A name may hold a few spaces. With more, it is a sentence that ends in a name.
  String.raw`(?:[^\s:]+ ){0,3}\S+\.(?:${FILE_TYPES})${PLACE}`,
  String.raw`\[[^\]]*\]\(\S+\)`,
  String.raw`[a-z.][\w.-]*(?:/[\w.#-]+){2,}/?|/[\w.#/-]+`,
  String.raw`[\da-f]{16,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`,
  String.raw`[a-z][\w.#-]*[-_:#]\d+`,
];
const NAME = new RegExp(`^(?:${NAMES.join('|')})$`, 'i');
const LONGEST_NAME = 500;
/** What a sentence has and a file's name has not. */
const SENTENCE_WORD = / (?:is|are|was|in|at|see|from) /i;

/** Whether a text only stands for documents: it is a file's name, a link or an id, or a list of those. */
export function isNameOnly(text: string): boolean {
  const isName = (each: string) => each.length <= LONGEST_NAME && NAME.test(each) && !SENTENCE_WORD.test(` ${each}`);
  const items = text.length > 10 * LONGEST_NAME ? [] : text.split(/\n|[,;|] ?(?! ?p)/).filter((each) => each.trim());
  return items.length > 0 && items.every((each) => isName(each.trim()));
}

const PLACE_FIELD =
  /^(source|file|doc(ument)?|page|chunk|section|title|ur[il]|path|score|rank|distance|id)(_?(name|path|id|index|number|label))?$/i;

/** `{source: a.pdf, page: 3, score: 0.7}` is a document's metadata without the document. */
function isPlaceOnly(text: string): boolean {
  const record = text.startsWith('{') && text.length <= LONGEST_NAME ? unpacked(text) : null;
  const isPlace = ([key, value]: [string, Value]) => PLACE_FIELD.test(key) && toJson(value).split(' ').length <= 4;
  return isMapping(record) && record.size > 0 && [...record].every(isPlace);
}

const LIST_OF_SOURCES = /(sources|titles?|citations|references)(\[\])?$/i;
/** A few words with no figure and no punctuation of a sentence. */
const TITLE = /^(?:[^\s\d.!?:;,=。，{]{1,20}(?: |$)){1,8}$/;

/**
 * Whether passages were given, and all are names, links, scores or, where their `path` suggests it, titles. A link that
 * a tool returned may be the very thing asked for.
 */
export const holdsOnlyNames = (passages: readonly WrittenPassage[], path: Path = ''): boolean =>
  passages.length > 0 &&
  passages.every(
    ({ text, metadata = {} }) =>
      (isNameOnly(text) ||
        isPlaceOnly(text) ||
        (passages.length > 1 && /^\d+$|^0\.\d+$/.test(text)) ||
        (LIST_OF_SOURCES.test(path) && TITLE.test(text) && !SENTENCE_WORD.test(text) && !hasOffsets(metadata))) &&
      metadata.tool === undefined &&
      Object.values(metadata).every((value) => value.length < 100),
  );

/** How citation APIs name the part of the answer that a source is cited for. */
const ANSWER_PART = /answer|generat|response_?part|segment|claim|statement|sentence|span|citations?(\[\])?(\.text)?$/i;
const OFFSET = /(^|\.)(start|end)(_?(index|offset))?$/i;

const hasOffsets = (metadata: object): boolean => Object.keys(metadata).some((key) => OFFSET.test(key));

/** Whether every one of these texts stands in the answer. */
export const areWithinAnswer = (texts: readonly string[], answer: string): boolean =>
  texts.length > 0 && texts.every((text) => oneLine(answer).includes(oneLine(text)));

/**
 * Whether what was read as passages, at `path`, is the answer's own text, which would then support itself. An answer may
 * also quote its passages whole, so the path or an offset has to say so too.
 */
export function arePiecesOfAnswer(passages: readonly WrittenPassage[], answer: string, path: Path): boolean {
  const arePlaced = passages.every(({ metadata = {} }) => hasOffsets(metadata));
  const isNamedSo = ANSWER_PART.test(path.split('.').slice(-3).join('.'));
  const texts = passages.map(({ text }) => text);
  return (isNamedSo || arePlaced) && areWithinAnswer(texts, answer);
}

const ENCODED = /^\s*(?:\[\s*)?\{\s*["']|^\s*\[\s*"/;
const QUOTED = /^\s*"(?:\[\s*)?[[{]\s*\\"/;
const ESCAPED_LETTERS = /(?:\\{1,8}u[\da-f]{4})+/gi;

/** The value with every text that holds JSON replaced by what it holds. It is the same value if there is none. */
export function withoutEncoding(value: Value): Value {
  if (value === null) return value;
  if (typeof value === 'string') {
    const [quoted] = QUOTED.test(value) ? [unpacked(`[${value}]`)].flat() : [];
    const inner = typeof quoted === 'string' && !quoted.startsWith('["') ? quoted : value;
    const opened = ENCODED.test(inner) ? unpacked(inner) : inner;
    return opened === value ? value : withoutEncoding(opened);
  }
  const before = [...value.values()];
  const after = before.map(withoutEncoding);
  if (after.every((each, index) => each === before[index])) return value;
  if (Array.isArray(value)) return after;
  const entries = [...value.keys()].map((key, index): [string, Value] => [key, after[index] ?? null]);
  return new Mapping(value.line, entries);
}

const letters = (escapes: string): string =>
  escapes.replace(/\\+u(.{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

/** A passage's text with JSON within JSON read as its words. The judge reads plain JSON, so that stays as written. */
export function inWords(text: string): string {
  if (!/\\|"\s*(?:\[\s*)?\{\s*'/.test(text)) return text;
  const outer = ENCODED.test(text) ? unpacked(text) : text;
  const plain = withoutEncoding(outer);
  if (plain !== outer) return typeof plain === 'string' ? plain : toJson(plain);
  if (typeof outer !== 'string' && !text.includes('\\\\u')) return text;
  // JSON that was cut short, or pasted into a sentence, cannot be parsed. A lone escape may be what the text is about.
  const escapes = text.match(/\\u(?!00[0-7])[\da-f]{4}/gi)?.length ?? 0;
  return escapes >= 3 && /[{[]\s*\\*["']/.test(text) ? text.replace(ESCAPED_LETTERS, letters) : text;
}

export const withWords = <Each extends { text: string }>(passage: Each): Each => {
  const text = inWords(passage.text);
  return text === passage.text ? passage : { ...passage, text };
};

/** What its own tools returned, if this is the message of an AI SDK sub-agent. Its text is a model's words. */
function subAgentResults(result: Value): Value[] | undefined {
  const parts =
    isMapping(result) && result.get('role') === 'assistant' ? [result.get('parts')].flat().filter(isMapping) : [];
  if (!parts.some((part) => part.get('type') === 'step-start')) return undefined;
  return parts.flatMap((part) => (part.has('toolCallId') && part.has('output') ? [part.get('output') ?? null] : []));
}

/** The items of what a tool returned: those of its list, which may be the only field of an object, or else the whole. */
export function toolResultItems(written: Value): Value[] {
  const result = withoutEncoding(written);
  const inner = subAgentResults(result);
  if (inner !== undefined) return inner.flatMap(toolResultItems);
  const [only] = isMapping(result) && result.size === 1 ? result.values() : [];
  const items = [Array.isArray(only) && only.every(isMapping) ? only : result].flat();
  return items.map((item) => (readPassage(item) ? item : toJson(item)));
}

/** A logged tool result as the documents that it lists, just as a reply's would be read. Any other stays one passage. */
export function documentsInToolResult(result: WrittenPassage): WrittenPassage[] {
  const items = result.metadata?.tool === undefined ? [] : toolResultItems(result.text);
  const areDocuments = items.length > 0 && items.every((item) => hasText(item));
  const isSubAgents =
    result.metadata?.tool !== undefined && subAgentResults(withoutEncoding(result.text)) !== undefined;
  return areDocuments || isSubAgents ? items.flatMap((item) => readPassage(item) ?? []) : [withWords(result)];
}
