import { isMessageList } from '../messages.js';
import type { Format, Sighting } from '../span.js';
import { firstOf, isFields } from '../values.js';
import { langfuse } from './langfuse.js';
import { langsmith } from './langsmith.js';
import { loggedAnswer, type TraceFields } from './logs.js';
import { mlflow } from './mlflow.js';
import { otlp, plainSpan } from './otel.js';

const FORMATS: readonly Format[] = [otlp, langsmith, mlflow, langfuse, plainSpan];

/** The keys under which an API's page, or a file, lists its records. */
export const RECORD_LISTS = [
  'data',
  'traces',
  'spans',
  'runs',
  'records',
  'rows',
  'items',
  'logs',
  'conversations',
  'cases',
];

const NO_TRACE: Sighting = {
  traceId: undefined,
  start: undefined,
  read: () => ({ id: undefined, kind: 'other', start: undefined, input: undefined, output: undefined, attributes: {} }),
};

/** The spans in one record. Each record is looked at by itself, so a folder, or even a file, can mix formats. */
export function sightingsIn(record: unknown, fields: TraceFields): Sighting[] {
  if (isMessageList(record)) return [loggedAnswer({ messages: record }, fields)];
  if (Array.isArray(record)) return record.flatMap((item) => sightingsIn(item, fields));
  if (!isFields(record)) return [NO_TRACE];
  const known = firstOf(FORMATS, (format) => format(record));
  if (known !== undefined) return known;
  const isRow = fields.query !== undefined ? fields.query in record : 'query' in record || 'question' in record;
  const lists = isRow ? [] : [...RECORD_LISTS, 'observations'].map((key) => record[key]).filter(Array.isArray);
  if (lists.length > 0 && !('messages' in record)) return lists.flatMap((list) => sightingsIn(list, fields));
  // Tempo wraps a trace's batches once more.
  return (isFields(record.trace) ? otlp(record.trace) : undefined) ?? [loggedAnswer(record, fields)];
}
