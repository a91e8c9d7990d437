import { arePiecesOfAnswer, holdsOnlyNames, toolResultItems, withWords } from '../../input/evidence.js';
import { InputFault } from '../../input/fault.js';
import { readPassage } from '../../input/passage.js';
import type { Path } from '../../input/path.js';
import type { Fields } from '../../input/plain.js';
import { fromPlain, isBlank, isMapping, type Value } from '../../input/value.js';
import { passageIdAt } from '../../model/case.js';
import type { RetrievedPassage } from '../../model/result.js';
import type { Redact } from '../../text/secrets.js';
import { count } from '../../text/wording.js';
import { BadReply, fieldNames, Misfit } from './protocol.js';

const MOST_PASSAGES = 10_000;
const MOST_OBJECTS = 500_000;
const ADVICE = 'Return a list of strings or of {"id", "text"} objects.';

/** Parsed JSON in the form that golden files are read into, so that paths and passages mean the same in both. */
export function toValue(json: unknown): Value {
  try {
    return fromPlain(json, 0, MOST_OBJECTS);
  } catch (error) {
    throw error instanceof InputFault ? new BadReply(`returned JSON ${error.message}`) : error;
  }
}

function readPassages(items: readonly Value[], redact: Redact): RetrievedPassage[] {
  if (items.length > MOST_PASSAGES) throw new BadReply(`returned more than ${count(MOST_PASSAGES, 'passage')}.`);
  return items.map((item, place): RetrievedPassage => {
    if (typeof item !== 'string' && !isMapping(item)) {
      throw new BadReply(`returned a passage that is neither a string nor an object. ${ADVICE}`);
    }
    const written = readPassage(item);
    if (!written) {
      const found = fieldNames(isMapping(item) ? [...item.keys()] : [], redact);
      throw new BadReply(`returned a passage with no "text" string (found: ${found}). ${ADVICE}`);
    }
    if (isMapping(item) && typeof (item.get('id') ?? '') !== 'string') {
      throw new BadReply(`returned a passage whose "id" is neither a string nor a number. ${ADVICE}`);
    }
    const { text, metadata, id } = withWords(written);
    const fields = Object.entries(metadata ?? {}).map((field) => field.map(redact));
    return {
      id: id ? redact(id) : passageIdAt(place),
      text: redact(text),
      ...(metadata && { metadata: Object.fromEntries(fields) }),
      ...(!id && { unnamed: true }),
    };
  });
}

/**
 * A reply's passages and then its tool results, as one list. Undefined when it does not say what it was written from.
 * `path` is where the reply had the passages.
 */
export function evidenceIn(
  { passages, tool_results }: Fields,
  { answer, path, redact }: { answer: string; path: Path; redact: Redact },
): RetrievedPassage[] | undefined {
  const fromTools = [toValue(tool_results) ?? []].flat().flatMap(toolResultItems);
  if ((passages === undefined || passages === null) && fromTools.length === 0) return undefined;
  if (passages !== undefined && typeof passages !== 'string' && typeof passages !== 'object') {
    throw new BadReply('returned "passages" that are neither a string nor a list.');
  }
  const value = toValue(passages);
  const items = isBlank(value) ? [] : [value].flat();
  const evidence = readPassages([...items, ...fromTools], redact);
  const retrieved = evidence.slice(0, items.length);
  if (fromTools.length === 0 && holdsOnlyNames(retrieved, path)) {
    throw new Misfit(
      `returned only names or links at ${JSON.stringify(path)}, and no claim can be checked against those. ` +
        'Return the text that was retrieved.',
    );
  }
  if (arePiecesOfAnswer(retrieved, answer, path)) {
    throw new Misfit(
      `has pieces of its own answer at ${JSON.stringify(path)}, so the answer would support itself. ` +
        'Use the text that was retrieved as the passages.',
    );
  }
  return evidence;
}
