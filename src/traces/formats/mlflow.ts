import { decoded } from '../../input/literal.js';
import { asFields, asList, type Fields, firstFilledText, firstValue, isFields } from '../../input/plain.js';
import { parseJson } from '../../io/decode.js';
import { type Span, type SpanEntry, type TraceFormat, timeOf } from '../span.js';
import { readSpan } from './otel.js';

/** MLflow encodes every attribute as JSON, even a word. */
function readMlflowSpan(span: Fields): Span {
  const attributes = Object.entries(asFields(span.attributes)).map(([key, value]) => {
    const parsed = typeof value === 'string' ? parseJson(value) : undefined;
    return [key, parsed === undefined ? value : parsed];
  });
  return readSpan({ ...span, attributes: Object.fromEntries(attributes) });
}

/** `Trace.to_json()`, or a row of `search_traces()`, which holds that under `trace`. */
export const mlflow: TraceFormat = (record) => {
  const trace = record.info === undefined && record.trace !== undefined ? asFields(decoded(record.trace)) : record;
  const { info, data } = trace;
  const traceId = isFields(info) ? firstFilledText(info, ['trace_id', 'request_id']) : undefined;
  if (traceId === undefined || !isFields(info) || !isFields(data)) return undefined;
  const start = firstValue(info, ['request_time', 'timestamp_ms']);
  // The trace's own previews of its input and output may be cut short, so only its tags are read.
  const tags = (): Span => ({
    id: undefined,
    kind: 'trace',
    start: timeOf(start),
    input: undefined,
    output: undefined,
    attributes: { ...info, metadata: firstValue(info, ['trace_metadata', 'request_metadata']) },
  });
  const spans = asList(data.spans).map(
    (span): SpanEntry => ({ traceId, start, read: () => readMlflowSpan(asFields(span)) }),
  );
  return [...spans, { traceId, start, read: tags }];
};
