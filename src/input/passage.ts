// The one reader of a passage, whether a golden file, a reply or a trace holds it.
import type { Passage } from '../model/case.js';
import { firstText, type Path, readKnownPath, simplified } from './path.js';
import { isBlank, isMapping, isPlaceholder, Mapping, toJson, type Value } from './value.js';

/** A passage that has an id only if one was written. */
export type WrittenPassage = Omit<Passage, 'id'> & { id?: string };

/** Where an object that is a passage keeps its parts. Of each list, the first name with a value wins. */
export interface PassageKeys {
  text: readonly Path[];
  id: readonly Path[];
  /** Fields that name a passage which has no id, and that stay among its metadata. */
  names: readonly Path[];
  /** The keys under which a search result keeps the passage itself, beside its score. */
  wrappers: readonly string[];
  /** Fields that say where a passage is, and nothing of what it states. */
  pointers: RegExp;
  /** Whether a field is a library's own, which no model is shown. */
  isBookkeeping(key: string, value: Value): boolean;
}

/** What LangChain and LlamaIndex save with every document. */
const FRAMEWORK_FIELD =
  /^(lc|class_name|relationships|(start|end)_char_idx|excluded_\w+_keys|(text|metadata)_(template|sep[ae]rator))$/;

/** The names that search services, vector stores and frameworks use. */
export const PASSAGE_KEYS: PassageKeys = {
  text: [
    ...['text', 'content.text', 'content', 'page_content', 'passage', 'chunk'],
    ...['chunk_text', 'snippet', 'body', 'document', 'text_resource.text'],
    ...['metadata.text', 'metadata.content', 'metadata.page_content', 'metadata.chunk', 'metadata.chunk_text'],
  ],
  id: ['id', 'doc_id', 'source', 'metadata.source', 'location.s3Location.uri'],
  names: [
    ...['file_id', 'document_id', 'document_name', 'file_name', 'chunk_id'],
    ...['id', 'doc_id', 'url', 'uri', 'doc_uri', 'filepath'],
  ].flatMap((name) => [name, `metadata.${name}`, `meta.${name}`]),
  wrappers: ['kwargs', 'node', 'document', 'content', 'payload', '_source', 'entity', 'properties'],
  pointers:
    /^(title|name|(doc_?)?ur[il]|path|file_?(name|path)?|page|section|source|((doc(ument)?|chunk|file)_?)?id)$/i,
  isBookkeeping: (key, value) => FRAMEWORK_FIELD.test(key) || (key === 'type' && value === 'constructor'),
};

/** Objects whose keys are the metadata itself. */
const METADATA = /^meta(data)?$/;
const RANKING = /(scores?|similarity|distance|relevance|certainty)$|^(re)?rank$/;
const VECTOR = /(embeddings?|vectors?)$|^(vec|emb)$/;
const NUMBER = /^-?\d*\.?\d+(e[-+]?\d+)?$/i;
/** The class names that LangChain and Bedrock save with every passage. */
const CLASS_NAME = /^(Document|TEXT|S3)$/;
const LEAST_VECTOR_LENGTH = 16;

function isVector(key: string, value: Value): boolean {
  if (typeof value === 'string' || value === null) return VECTOR.test(simplified(key)) && /^\s*\[/.test(value ?? '');
  if (VECTOR.test(simplified(key))) return true;
  if (!Array.isArray(value) || value.length < LEAST_VECTOR_LENGTH) return false;
  // A list of prices or years is neither all fractions nor given to four places.
  const numbers = value.filter((item) => typeof item === 'string' && NUMBER.test(item)).map(String);
  const isFractions = numbers.every((item) => Math.abs(Number(item)) < 1);
  return numbers.length === value.length && (isFractions || numbers.some((item) => /\.\d{4}/.test(item)));
}

/** `rank: 2` is the retriever's, where `rank: Captain` is the document's. */
const isRanking = (name: string, value: Value): boolean =>
  name === 'score' || (RANKING.test(name) && (typeof value !== 'string' || NUMBER.test(value)));

/** Every field but those `taken` for the text and the id. The fields of an inner object get dotted names. */
function* metadataIn(
  item: Mapping,
  keys: PassageKeys,
  taken: readonly string[],
  parent = '',
  prefix = '',
): Generator<[string, string]> {
  for (const [key, value] of item) {
    const [path, name] = [parent + simplified(key), simplified(key)];
    if (taken.includes(path) || isPlaceholder(value) || isRanking(name, value) || isVector(key, value)) continue;
    if (keys.isBookkeeping(key, value)) continue;
    if (isMapping(value)) {
      yield* metadataIn(value, keys, taken, `${path}.`, METADATA.test(name) ? prefix : `${prefix}${key}.`);
    } else {
      const text = [value].flat().map((each) => (typeof each === 'string' ? each : toJson(each)));
      if (text.length > 0 && !(name === 'type' && CLASS_NAME.test(text.join()))) yield [prefix + key, text.join(', ')];
    }
  }
}

function filledText(item: Mapping, names: readonly Path[]): [Path, string] | undefined {
  const filled = names.find((name) => {
    const value = readKnownPath(item, name);
    return typeof value === 'string' && !isBlank(value);
  });
  return firstText(item, filled === undefined ? names : [filled]);
}

/** `{node: {id, text}, score}` as `{id, text, score}`. */
function unwrapped(item: Mapping, keys: PassageKeys): Mapping {
  const holdsText = (value: Value | undefined) => isMapping(value) && firstText(value, keys.text) !== undefined;
  const wrapper = keys.wrappers.find((key) => holdsText(item.get(key)));
  const inner = wrapper === undefined || holdsText(item) ? undefined : item.get(wrapper);
  if (!isMapping(inner)) return item;
  // LangChain's wrapper has the path of its class as its id.
  const outer = [...item].filter(([key, value]) => key !== wrapper && !(key === 'id' && Array.isArray(value)));
  return new Mapping(item.line, [...outer, ...inner]);
}

/** Whether an object has a text of its own, as a document does and a record does not. */
export const hasText = (item: Value, keys = PASSAGE_KEYS): boolean =>
  isMapping(item) && firstText(unwrapped(item, keys), keys.text) !== undefined;

/**
 * Reads text, an object with a text and metadata, or a record: an object with no text, whose JSON is the passage.
 * Undefined for anything else, such as a hit that has only an id, a score and a title.
 */
export function readPassage(written: Value, keys = PASSAGE_KEYS): WrittenPassage | undefined {
  if (typeof written === 'string') return { text: written };
  if (!isMapping(written)) return undefined;
  const item = unwrapped(written, keys);
  const [idPath = '', ownId] = firstText(item, keys.id) ?? [];
  const id = ownId?.trim() || filledText(item, keys.names)?.[1].trim() || undefined;
  const [textPath = '', text] = filledText(item, keys.text) ?? [];
  if (text !== undefined && item.size === 2 && idPath === 'id' && textPath === 'text') return { id, text };
  const metadata = [...metadataIn(item, keys, [textPath, idPath].map(simplified))];
  if (text !== undefined) return { id, text, ...(metadata.length > 0 && { metadata: Object.fromEntries(metadata) }) };
  if (metadata.every(([name]) => keys.pointers.test(name))) return undefined;
  const fields = [...item].filter(([key, value]) => !isVector(key, value));
  return { id, text: toJson(new Mapping(item.line, fields)) };
}
