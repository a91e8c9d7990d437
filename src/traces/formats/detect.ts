import { isMessageList } from '../../input/messages.js';
import { asFields, type Fields, firstOf, isFields } from '../../input/plain.js';
import { EMPTY_SPAN, type SpanEntry, type TraceFormat } from '../span.js';
import { langfuse } from './langfuse.js';
import { langsmith } from './langsmith.js';
import { isAnsweredRow, loggedAnswer, type TraceFields } from './logs.js';
import { mlflow } from './mlflow.js';
import { otlp, plainSpan } from './otel.js';
import { storedSpan } from './stores.js';

const FORMATS: readonly TraceFormat[] = [otlp, langsmith, mlflow, langfuse, storedSpan, plainSpan];

/** The keys under which an API's page, or a file, lists its records. */
export const RECORD_LISTS = [
  ...['data', 'traces', 'spans', 'runs', 'records', 'rows', 'items', 'logs', 'conversations'],
  ...['cases', 'tests', 'examples', 'goldens', 'test_cases', 'conversationTurns'],
];
const MOST_PAGE_KEYS = 5;
const ASKING = ['query', 'question', 'user_input', 'input', 'prompt', 'messages'];

/** An object that asks something is a record itself, whatever lists it holds. */
export const isAsking = (record: Fields): boolean => ASKING.some((key) => key in record);

/** Unless told otherwise, pandas writes a table as one object for each column, with the same keys in each. */
function rowsOfTable(record: Fields): Fields[] | undefined {
  for (const name in record) if (!isFields(record[name])) return undefined;
  const columns = Object.entries(record).map(([name, cells]) => [name, asFields(cells)] as const);
  const keys = Object.keys(columns[0]?.[1] ?? {});
  const isTable = columns.length > 2 && columns.every(([, cells]) => Object.keys(cells).join() === keys.join());
  return isTable
    ? keys.map((key) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[key]])))
    : undefined;
}

const NO_TRACE: SpanEntry = { traceId: undefined, start: undefined, read: () => EMPTY_SPAN };

/** The spans in one record. Each record is looked at by itself, so a folder, or even a file, can mix formats. */
export function spanEntriesIn(record: unknown, fields: TraceFields): SpanEntry[] {
  if (isMessageList(record)) return [loggedAnswer({ messages: record }, fields)];
  if (Array.isArray(record)) return record.flatMap((item) => spanEntriesIn(item, fields));
  if (!isFields(record)) return [NO_TRACE];
  // An app's own row may carry a span's or a run's keys too, such as `trace_id` and `attributes`.
  if (isAnsweredRow(record)) return [loggedAnswer(record, fields)];
  // The OpenAI Agents SDK lists a trace's name among its spans.
  if (record.object === 'trace' && 'workflow_name' in record) return [];
  const rows = rowsOfTable(record);
  if (rows?.length) return spanEntriesIn(rows, fields);
  const known = firstOf(FORMATS, (format) => format(record));
  if (known !== undefined) return known;
  const isRow = isAsking(record) || (fields.query !== undefined && fields.query in record);
  const lists = isRow ? [] : [...RECORD_LISTS, 'observations'].map((key) => record[key]).filter(Array.isArray);
  // A record with many fields of its own is no page of records, though it may have an empty `logs` or `items`.
  const isPage =
    lists.some((list) => list.length > 0) || (lists.length > 0 && Object.keys(record).length <= MOST_PAGE_KEYS);
  if (isPage) return lists.flatMap((list) => spanEntriesIn(list, fields));
  // Tempo wraps a trace's batches once more.
  return (isFields(record.trace) ? otlp(record.trace) : undefined) ?? [loggedAnswer(record, fields)];
}
