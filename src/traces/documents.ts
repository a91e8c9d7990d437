// What retrievers and tools return, as passages.
import { type Passage, passageIdAt } from '../model/case.js';
import {
  decoded,
  type Fields,
  fieldsOf,
  firstOf,
  isFields,
  isHidden,
  isUnprinted,
  textAt,
  textOf,
  valueAt,
} from './values.js';

/** A passage that may have no id yet. Its `text` is undefined when the model saw something that the log lacks. */
export interface Evidence {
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
const TEXT_KEYS = [
  'page_content',
  'pageContent',
  'content',
  'text',
  'chunk',
  'chunk_text',
  'passage',
  'snippet',
  'body',
  'document',
];
const WRAPPER_KEYS = ['kwargs', 'node', 'document', 'content', 'payload', '_source'];
const ID_KEYS = [
  'id',
  'doc_id',
  'document_id',
  'chunk_id',
  'id_',
  'file_id',
  'source',
  'url',
  'uri',
  'doc_uri',
  'filepath',
];
/** Keys that say nothing a claim could rest on. */
const BOOKKEEPING =
  /^(?:type|lc|metadata)$|(?:^|_)(?:id[_s]?|scores?|distances?|similarity|rank|embedding|vector)$|[a-z](?:Ids?|Scores?)$/;
/** Keys with which an app sums up a search, in place of its results. */
const SUMMARY = /^(?:query|status|sources|(?:top_)?k|total)$|^n(?:um)?_|(?:^|_)(?:count|ms|latency|retrieved|found)$/;
const LONGEST_METADATA = 300;

function metadataOf(fields: Fields, shown: readonly unknown[]): Record<string, string> | undefined {
  const entries = Object.entries(fields).flatMap(([key, value]) => {
    const text = typeof value === 'boolean' ? String(value) : textOf(value);
    const isKept = text !== undefined && text.length <= LONGEST_METADATA && !shown.includes(text);
    return isKept && !BOOKKEEPING.test(key) ? [[key, text] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const ID_OR_PATH = /^(?!file:)(?:\d+|[\da-f]{16,}|[a-z\d]+(?:[-_/:.#?=&%]+[a-z\d]+)+\/?)$/i;
const COUNT = /^(?:(?:retrieved|found) )?\d+ (?:doc|chunk|result|passage)\w*(?: retrieved| found)?\.?$/i;

/** Whether a text only stands for documents: it is blank, an id, an address or a count of results. */
export const isPointer = (text: string): boolean =>
  text.trim() === '' || (text.length <= LONGEST_METADATA && (ID_OR_PATH.test(text) || COUNT.test(text)));

/** Some masking blanks every text, and some apps log ids alone. A retriever that found nothing lists nothing. */
const unlessPointers = (documents: Evidence[]): Evidence[] =>
  documents.every(({ text = '' }) => isPointer(text))
    ? documents.map(({ id }) => ({ id, text: undefined }))
    : documents;

/** Fields too long to be metadata, such as the answer beside an FAQ's question, belong to the text. */
function withLongFields(text: string, fields: Fields): string {
  const long = Object.entries(fields).flatMap(([key, value]) =>
    typeof value === 'string' && value.length > LONGEST_METADATA && !BOOKKEEPING.test(key) && !value.includes(text)
      ? value
      : [],
  );
  return [text, ...long].join('\n\n');
}

function readDocument(item: unknown): Evidence {
  // LangChain's search with scores gives [document, score].
  const value = decoded(Array.isArray(item) && typeof item[1] === 'number' && isFields(item[0]) ? item[0] : item);
  if (!isFields(value)) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return { text: isUnprinted(text) || isHidden(text) ? undefined : text };
  }
  const inner = firstOf(WRAPPER_KEYS, (key) => (isFields(value[key]) ? value[key] : undefined));
  const own = { ...value, ...inner };
  const all = { ...fieldsOf(decoded(own.metadata)), ...own };
  const id = textAt(all, ID_KEYS);
  const text = textAt(all, TEXT_KEYS);
  if (isHidden(text)) return { id, text: undefined };
  if (text !== undefined) return { id, text: withLongFields(text, own), metadata: metadataOf(all, [text, id]) };
  if (TEXT_KEYS.some((key) => all[key] === '')) return { id, text: '' };
  // A row from a database is evidence as it stands. An id with a score and a title only points to some.
  const onlyPoints = Object.keys(all).every(
    (key) =>
      BOOKKEEPING.test(key) ||
      (SUMMARY.test(key) && ![all[key]].flat().some(isFields)) ||
      ([...ID_KEYS, ...TEXT_KEYS, 'title', 'name', 'page'].includes(key) &&
        !isFields(all[key]) &&
        !Array.isArray(all[key])),
  );
  return { id, text: onlyPoints ? undefined : JSON.stringify(value) };
}

/** The documents in a retriever's output. Undefined when there is no output, which is not an empty list. */
export function documentsIn(output: unknown): Evidence[] | undefined {
  const value = decoded(output);
  if (value === undefined || value === null || value === '') return undefined;
  if (Array.isArray(value)) {
    // Chroma gives one list for each query.
    const isNested = value.length === 1 && Array.isArray(value[0]) && typeof value[0][1] !== 'number';
    return isNested ? documentsIn(value[0]) : unlessPointers(value.map(readDocument));
  }
  const fields = fieldsOf(value);
  if (isFields(value) && Object.keys(fields).length === 0) return undefined;
  const listed = textAt(fields, TEXT_KEYS) === undefined ? valueAt(fields, LIST_KEYS) : undefined;
  return listed === undefined ? unlessPointers([readDocument(value)]) : documentsIn(listed);
}

/** The documents that an app keeps beside other things, under a name that can only mean evidence. */
export function documentsBeside(fields: Fields): Evidence[] | undefined {
  return firstOf(EVIDENCE_KEYS, (key) => {
    const value = decoded(fields[key]);
    // An object called `context` is usually a request's: a user, a session, a locale.
    return documentsIn(isFields(value) ? valueAt(value, [...EVIDENCE_KEYS, 'citations']) : value);
  });
}

/** The call's arguments go with its result, since `{"population": 125}` does not say of what. */
export function toolEvidence(result: unknown, tool: string | undefined, input: unknown): Evidence {
  const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  const text = isHidden(result) ? undefined : asText(result);
  if (tool === undefined) return { text };
  const given = input === undefined || input === null ? '' : asText(input);
  const isShown = given.length > 2 && given.length <= LONGEST_METADATA && !isHidden(given);
  return { id: tool, text, metadata: { tool, ...(isShown && { arguments: given }) } };
}

const LETTERS = new WeakMap<Evidence, string>();
const SHORTEST_ECHO = 20;

/** The letters and digits of a text, which stay the same however often it was encoded as JSON. */
export function lettersOf(evidence: Evidence): string {
  const { text = '' } = evidence;
  const letters =
    LETTERS.get(evidence) ??
    text
      .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/\\[nrt]|[^\p{L}\p{N}]/gu, '');
  LETTERS.set(evidence, letters);
  return letters || text;
}

export const quotes = (outer: Evidence | undefined, inner: Evidence): boolean =>
  outer?.text !== undefined && inner.text !== undefined && lettersOf(outer).includes(lettersOf(inner));

/** A tool such as `final_answer` hands back the model's own words, which would then support themselves. */
export const isEcho = (result: Evidence, input: unknown): boolean =>
  (result.text?.length ?? 0) >= SHORTEST_ECHO && quotes({ text: JSON.stringify(input) }, result);

/** Gives each piece of evidence that has text an id of its own. */
export function toPassages(evidence: readonly Evidence[]): Passage[] {
  const uses = new Map<string, number>();
  return evidence
    .filter((each): each is Evidence & { text: string } => textOf(each.text) !== undefined)
    .map(({ id, text, metadata }, index) => {
      const name = id ?? passageIdAt(index);
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      return { id: use === 1 ? name : `${name}#${use}`, text, ...(metadata && { metadata }) };
    });
}
