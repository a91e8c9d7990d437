import type { Passage } from '../../model/case.js';
import { isMapping, isPlaceholder, Mapping, toJson, type Value } from '../formats/value.js';
import { type Path, type PathReader, simplified } from './paths.js';
import { PASSAGE_ID, PASSAGE_TEXT } from './tools.js';

/** A passage that has an id only if one was written. */
export type WrittenPassage = Omit<Passage, 'id'> & { id?: string };

/** Objects whose keys are the metadata itself. */
const METADATA = /^meta(data)?$/;
const RANKING = /(scores?|similarity|distance|relevance|certainty)$|^(re)?rank$/;
const VECTOR = /(embeddings?|vectors?)$|^(vec|emb)$/;
/** What says where a passage is, and nothing of what it states. */
const POINTER = /^(title|ur[il]|path|file(name|path)?|page|section)$/i;
const NUMBER = /^-?\d*\.?\d+(e[-+]?\d+)?$/i;
/** The class names that LangChain and Bedrock save with every passage. */
const CLASS_NAME = /^(Document|TEXT|S3)$/;
const LEAST_VECTOR_LENGTH = 16;

export function textAt(item: Mapping, names: readonly Path[], paths: PathReader): [Path, string] | undefined {
  for (const name of names) {
    const text = paths.read(item, name);
    if (typeof text === 'string') return [name, text];
  }
  return undefined;
}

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
function* metadataIn(item: Mapping, taken: readonly string[], parent = '', prefix = ''): Generator<[string, string]> {
  for (const [key, value] of item) {
    const [path, name] = [parent + simplified(key), simplified(key)];
    if (taken.includes(path) || isPlaceholder(value) || isRanking(name, value) || isVector(key, value)) continue;
    if (isMapping(value))
      yield* metadataIn(value, taken, `${path}.`, METADATA.test(name) ? prefix : `${prefix}${key}.`);
    else {
      const text = [value].flat().map((each) => (typeof each === 'string' ? each : toJson(each)));
      if (text.length > 0 && !(name === 'type' && CLASS_NAME.test(text.join()))) yield [prefix + key, text.join(', ')];
    }
  }
}

/** Text, an object with a text and metadata, or a record: an object with no text, whose JSON is the passage. */
export function passageOf(item: Value, paths: PathReader): WrittenPassage | undefined {
  if (typeof item === 'string') return { text: item };
  if (!isMapping(item)) return undefined;
  const [idPath = '', written] = textAt(item, PASSAGE_ID, paths) ?? [];
  const id = written?.trim() || undefined;
  const [textPath, text] = textAt(item, PASSAGE_TEXT, paths) ?? [];
  if (text !== undefined && item.size === 2 && idPath === 'id' && textPath === 'text') return { id, text };
  const metadata = [...metadataIn(item, [textPath ?? '', idPath].map(simplified))];
  if (text !== undefined) return { id, text, ...(metadata.length > 0 && { metadata: Object.fromEntries(metadata) }) };
  // A hit that has only an id, a score and a title has lost its text, and is no record.
  if (metadata.every(([name]) => POINTER.test(name))) return undefined;
  const record = new Mapping(
    item.line,
    [...item].filter(([key, value]) => !isVector(key, value)),
  );
  return { id, text: toJson(record) };
}
