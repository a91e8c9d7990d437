// What retrievers and tools return, as passages.

import { type Passage, passageIdAt } from '../model/case.js';
import { decoded } from './literal.js';
import { hasText, PASSAGE_KEYS, type PassageKeys, readPassage } from './passage.js';
import { readKey } from './path.js';
import { asFields, asFilledText, type Fields, firstOf, firstValue, isFields, isHidden, isUnprinted } from './plain.js';
import { fromPlain } from './value.js';

/** A passage that may have no id yet. Its `text` is undefined when the model saw something that the log lacks. */
export interface LoggedPassage {
  id?: string | undefined;
  text: string | undefined;
  metadata?: Record<string, string> | undefined;
}

/** The keys under which an app keeps what it retrieved, beside other things. */
export const EVIDENCE_KEYS = [
  ...['passages', 'documents', 'docs', 'context', 'contexts', 'retrieved_contexts', 'retrieval_context'],
  ...['retrieved_documents', 'retrieved_docs', 'source_documents', 'sourceDocuments', 'source_nodes', 'chunks'],
];
/** The further keys under which a retriever's own output lists them. */
const LIST_KEYS = [
  ...EVIDENCE_KEYS,
  'output',
  'outputs',
  'results',
  'result',
  'retrievalResults',
  'matches',
  'hits',
  'nodes',
  'citations',
  'data',
];
/** Keys that say nothing a claim could rest on. */
const BOOKKEEPING =
  /^(?:type|lc|metadata)$|(?:^|_)(?:id[_s]?|scores?|distances?|similarity|rank|embedding|vector)$|[a-z](?:Ids?|Scores?)$/;
/** Keys with which an app sums up a search, in place of its results. */
const SUMMARY = /^(?:query|status|sources|(?:top_)?k|total)$|^n(?:um)?_|(?:^|_)(?:count|ms|latency|retrieved|found)$/;
const LONGEST_METADATA = 300;

const ID_OR_PATH = /^(?!file:)(?:\d+|[\da-f]{16,}|[a-z\d]+(?:[-_/:.#?=&%]+[a-z\d]+)+\/?)$/i;
const COUNT = /^(?:(?:retrieved|found) )?\d+ (?:doc|chunk|result|passage)\w*(?: retrieved| found)?\.?$/i;

/** Whether a text only stands for documents: it is blank, an id, an address or a count of results. */
export const isPointer = (text: string): boolean =>
  text.trim() === '' || (text.length <= LONGEST_METADATA && (ID_OR_PATH.test(text) || COUNT.test(text)));

/** Some masking blanks every text, and some apps log ids alone. A retriever that found nothing lists nothing. */
const unlessPointers = (documents: LoggedPassage[]): LoggedPassage[] =>
  documents.every(({ text = '' }) => isPointer(text))
    ? documents.map(({ id }) => ({ id, text: undefined }))
    : documents;

/** `{query, count: 3}` reports a search and holds none of its results. */
const onlySumsUp = (fields: Fields): boolean =>
  Object.entries(fields).every(
    ([key, value]) => BOOKKEEPING.test(key) || (SUMMARY.test(key) && ![value].flat().some(isFields)),
  );

function readDocument(item: unknown, keys: PassageKeys): LoggedPassage {
  // LangChain's search with scores gives [document, score].
  const value = decoded(Array.isArray(item) && typeof item[1] === 'number' && isFields(item[0]) ? item[0] : item);
  if (!isFields(value)) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return { text: isUnprinted(text) || isHidden(text) ? undefined : text };
  }
  const written = fromPlain({ ...value, ...('metadata' in value && { metadata: decoded(value.metadata) }) });
  const passage = readPassage(written, keys);
  if (hasText(written, keys)) return passage && !isHidden(passage.text) ? passage : { text: undefined };
  // A row from a database is evidence as it stands.
  return passage && !onlySumsUp(value) ? { id: passage.id, text: JSON.stringify(value) } : { text: undefined };
}

/** The documents in a retriever's output. Undefined when there is no output, which is not an empty list. */
export function documentsIn(output: unknown, keys = PASSAGE_KEYS): LoggedPassage[] | undefined {
  const value = decoded(output);
  if (value === undefined || value === null || value === '') return undefined;
  if (Array.isArray(value)) {
    // Chroma gives one list for each query.
    const isNested = value.length === 1 && Array.isArray(value[0]) && typeof value[0][1] !== 'number';
    return isNested ? documentsIn(value[0], keys) : unlessPointers(value.map((item) => readDocument(item, keys)));
  }
  const fields = asFields(value);
  if (isFields(value) && Object.keys(fields).length === 0) return undefined;
  const listed = keys.text.some((key) => asFilledText(readKey(fields, key)))
    ? undefined
    : firstValue(fields, LIST_KEYS);
  return listed === undefined ? unlessPointers([readDocument(value, keys)]) : documentsIn(listed, keys);
}

/** The documents that an app keeps beside other things, under a name that can only mean evidence. */
export function documentsBeside(fields: Fields, keys = PASSAGE_KEYS): LoggedPassage[] | undefined {
  return firstOf(EVIDENCE_KEYS, (key) => {
    const value = decoded(fields[key]);
    // An object called `context` is usually a request's: a user, a session, a locale.
    return documentsIn(isFields(value) ? firstValue(value, [...EVIDENCE_KEYS, 'citations']) : value, keys);
  });
}

/** The call's arguments go with its result, since `{"population": 125}` does not say of what. */
export function toolEvidence(result: unknown, tool: string | undefined, input: unknown): LoggedPassage {
  const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  const text = isHidden(result) ? undefined : asText(result);
  if (tool === undefined) return { text };
  const given = input === undefined || input === null ? '' : asText(input);
  const isShown = given.length > 2 && given.length <= LONGEST_METADATA && !isHidden(given);
  return { id: tool, text, metadata: { tool, ...(isShown && { arguments: given }) } };
}

const LETTERS = new WeakMap<LoggedPassage, string>();
const SHORTEST_ECHO = 20;

/** The letters and digits of a text, which stay the same however often it was encoded as JSON. */
export function bareLetters(evidence: LoggedPassage): string {
  const { text = '' } = evidence;
  const letters =
    LETTERS.get(evidence) ??
    text
      .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/\\[nrt]|[^\p{L}\p{N}]/gu, '');
  LETTERS.set(evidence, letters);
  return letters || text;
}

export const quotes = (outer: LoggedPassage | undefined, inner: LoggedPassage): boolean =>
  outer?.text !== undefined && inner.text !== undefined && bareLetters(outer).includes(bareLetters(inner));

/** A tool such as `final_answer` hands back the model's own words, which would then support themselves. */
export const isEcho = (result: LoggedPassage, input: unknown): boolean =>
  (result.text?.length ?? 0) >= SHORTEST_ECHO && quotes({ text: JSON.stringify(input) }, result);

/** Gives each piece of evidence that has text an id of its own. */
export function toPassages(evidence: readonly LoggedPassage[]): Passage[] {
  const uses = new Map<string, number>();
  return evidence
    .filter((each): each is LoggedPassage & { text: string } => asFilledText(each.text) !== undefined)
    .map(({ id, text, metadata }, index) => {
      const name = id ?? passageIdAt(index);
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      return { id: use === 1 ? name : `${name}#${use}`, text, ...(metadata && { metadata }) };
    });
}
