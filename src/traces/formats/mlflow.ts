import { parseJson } from '../../io/decode.js';
import { type Format, type Sighting, type Span, timeOf } from '../span.js';
import { decoded, type Fields, fieldsOf, isFields, listOf, textAt, valueAt } from '../values.js';
import { readSpan } from './otel.js';

/** MLflow encodes every attribute as JSON, even a word. */
function readMlflowSpan(span: Fields): Span {
  const attributes = Object.entries(fieldsOf(span.attributes)).map(([key, value]) => {
    const parsed = typeof value === 'string' ? parseJson(value) : undefined;
    return [key, parsed === undefined ? value : parsed];
  });
  return readSpan({ ...span, attributes: Object.fromEntries(attributes) });
}

/** `Trace.to_json()`, or a row of `search_traces()`, which holds that under `trace`. */
export const mlflow: Format = (record) => {
  const trace = record.info === undefined && record.trace !== undefined ? fieldsOf(decoded(record.trace)) : record;
  const { info, data } = trace;
  const traceId = isFields(info) ? textAt(info, ['trace_id', 'request_id']) : undefined;
  if (traceId === undefined || !isFields(info) || !isFields(data)) return undefined;
  const start = valueAt(info, ['request_time', 'timestamp_ms']);
  // The trace's own previews of its input and output may be cut short, so only its tags are read.
  const tags = (): Span => ({
    id: undefined,
    kind: 'trace',
    start: timeOf(start),
    input: undefined,
    output: undefined,
    attributes: { ...info, metadata: valueAt(info, ['trace_metadata', 'request_metadata']) },
  });
  const spans = listOf(data.spans).map(
    (span): Sighting => ({ traceId, start, read: () => readMlflowSpan(fieldsOf(span)) }),
  );
  return [...spans, { traceId, start, read: tags }];
};
