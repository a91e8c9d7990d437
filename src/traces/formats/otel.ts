// OpenTelemetry's spans: in OTLP batches, in plain lists, and as the rows that Phoenix exports.

import { decoded } from '../../input/literal.js';
import { asFields, asFilledText, asList, type Fields, firstValue, isFields } from '../../input/plain.js';
import { hexId, type Span, type SpanEntry, type TraceFormat, timeOf } from '../span.js';
import { interpret, type SpanEvent } from './conventions.js';

const COLUMN_PREFIX = 'attributes.';

/** OTLP wraps every value in an object that names its type. */
function unwrap(wrapped: unknown): unknown {
  if (!isFields(wrapped)) return wrapped;
  const [type = '', value] = Object.entries(wrapped).find(([, each]) => each !== null) ?? [];
  if (type.startsWith('array')) return asList(asFields(value).values).map(unwrap);
  if (type.startsWith('kvlist')) return attributesOf(asList(asFields(value).values));
  if (type.startsWith('int')) return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return type === '' || /value$/i.test(type) ? value : wrapped;
}

function attributesOf(given: unknown): Fields {
  const value = decoded(given);
  if (!Array.isArray(value)) return asFields(value);
  return Object.fromEntries(value.map(asFields).map((pair) => [pair.key, unwrap(pair.value)]));
}

const startOf = (span: Fields): unknown =>
  span.startTimeUnixNano ?? span.start_time_unix_nano ?? span.start_time ?? span.startTime ?? span.timestamp;

const idsOf = (span: Fields): Fields => asFields(span.context ?? span.spanContext ?? span._spanContext);

function traceIdOf(span: Fields): unknown {
  return span.traceId ?? span.trace_id ?? span['context.trace_id'] ?? idsOf(span).trace_id ?? idsOf(span).traceId;
}

function eventOf(event: Fields): SpanEvent {
  const fields = { ...attributesOf(event.attributes), ...asFields(decoded(unwrap(event.body))) };
  return {
    name: asFilledText(firstValue(event, ['eventName', 'event_name', 'name']) ?? fields['event.name']) ?? '',
    fields,
  };
}

export function readSpan(span: Fields, resource: unknown = span.resource): Span {
  const columns = Object.entries(span).filter(([key, value]) => key.startsWith(COLUMN_PREFIX) && value !== null);
  const attributes: Fields = {
    ...attributesOf(asFields(resource).attributes),
    span_kind: firstValue(span, ['span_kind', 'spanKind']),
    ...attributesOf(span.attributes),
    ...Object.fromEntries(columns.map(([key, value]) => [key.slice(COLUMN_PREFIX.length), value])),
  };
  const events = asList(decoded(span.events ?? span.span_events)).map((event) => eventOf(asFields(event)));
  const hasDropped = Number(firstValue(span, ['droppedAttributesCount', 'dropped_attributes_count'])) > 0;
  const status = span.status_code ?? firstValue(asFields(span.status), ['code', 'status_code']);
  const parent = firstValue(span, ['parentSpanId', 'parent_span_id', 'parent_id', 'parentId']);
  return {
    id: hexId(firstValue({ ...span, ...idsOf(span) }, ['spanId', 'span_id', 'context.span_id', 'id'])),
    parent: hexId(parent ?? asFields(span.parentSpanContext).spanId),
    start: timeOf(startOf(span)),
    end: timeOf(firstValue(span, ['endTimeUnixNano', 'end_time_unix_nano', 'end_time', 'endTime'])),
    hasFailed: status === 2 || /ERROR$/i.test(String(status)),
    attributes,
    record: span,
    ...interpret(attributes, events, asFilledText(span.name), hasDropped),
  };
}

// Each of these closures holds one span, and never the batch that it came in.
function spanEntry(span: Fields, resource?: unknown): SpanEntry {
  return { traceId: hexId(traceIdOf(span)), start: startOf(span), read: () => readSpan(span, resource) };
}

function logEventEntry(log: Fields): SpanEntry | undefined {
  const event = eventOf(log);
  if (!/^gen_ai\.(?!evaluation)/.test(event.name)) return undefined;
  const times = ['timeUnixNano', 'time_unix_nano', 'observedTimeUnixNano', 'observed_time_unix_nano'];
  const start = times.map((key) => timeOf(log[key])).find((time) => time !== undefined);
  const read = (): Span => ({
    id: hexId(log.spanId ?? log.span_id),
    start,
    isEvent: true,
    attributes: {},
    ...interpret({}, [event], undefined),
  });
  return { traceId: hexId(traceIdOf(log)), start, read };
}

/** The keys of OTLP's three levels of lists, in each of its spellings. */
export const OTLP_LISTS = {
  resources: ['resourceSpans', 'resource_spans', 'batches', 'resourceLogs', 'resource_logs'],
  scopes: ['scopeSpans', 'scope_spans', 'instrumentationLibrarySpans', 'scopeLogs', 'scope_logs'],
  items: ['spans', 'logRecords', 'log_records'],
} as const;

export const otlp: TraceFormat = (record) => {
  const resources = firstValue(record, OTLP_LISTS.resources);
  if (!Array.isArray(resources)) return record.resourceMetrics === undefined ? undefined : [];
  const found: SpanEntry[] = [];
  for (const each of resources.map(asFields)) {
    for (const scope of asList(firstValue(each, OTLP_LISTS.scopes)).map(asFields)) {
      for (const item of asList(firstValue(scope, OTLP_LISTS.items)).map(asFields)) {
        const entry = scope.spans === undefined ? logEventEntry(item) : spanEntry(item, each.resource);
        if (entry !== undefined) found.push(entry);
      }
    }
  }
  return found;
};

export const plainSpan: TraceFormat = (record) => {
  if (traceIdOf(record) === undefined) return undefined;
  const hasSpanId = (record.spanId ?? record.span_id ?? idsOf(record).span_id) !== undefined;
  const isSpan = 'attributes' in record || 'context.trace_id' in record || (hasSpanId && 'name' in record);
  return isSpan ? [spanEntry(record)] : undefined;
};
