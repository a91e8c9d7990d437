// A golden case's id and its cached verdict follow from how its passages are read. So golden files are read by these
// two fixed tables, while replies and traces are read by PASSAGE_KEYS, which may grow.
import type { PassageKeys } from '../../input/passage.js';
import { isMapping } from '../../input/value.js';

/** For the passages in a case's own columns. */
export const COLUMN_PASSAGE_KEYS: PassageKeys = {
  text: ['text', 'content.text', 'content', 'page_content', 'passage', 'chunk'],
  id: ['id', 'doc_id', 'source', 'metadata.source', 'location.s3Location.uri'],
  names: [],
  wrappers: [],
  pointers: /^(title|ur[il]|path|file(name|path)?|page|section)$/i,
  isBookkeeping: () => false,
};

const withMetadata = (names: string): string[] => names.split(' ').flatMap((name) => [name, `metadata.${name}`]);
const BOOKKEEPING = /^(type|lc)$|(^|_)id[_s]?$|[a-z]Ids?$/;

/** For the documents that stand beside a conversation's messages. */
export const MESSAGE_PASSAGE_KEYS: PassageKeys = {
  text: withMetadata('page_content content content.text text chunk chunk_text passage snippet body document'),
  id: withMetadata('id doc_id document_id chunk_id file_id source url uri doc_uri filepath'),
  names: [],
  wrappers: ['kwargs', 'node', 'document', 'content', 'payload', '_source'],
  pointers: /^(title|name|page|source|(doc_)?ur[il]|filepath)$/,
  isBookkeeping: (key, value) =>
    BOOKKEEPING.test(key) || Array.isArray(value) || (isMapping(value) && key !== 'metadata'),
};
