// OpenTelemetry's spans: in OTLP batches, in plain lists, and as the rows that Phoenix exports.
import { type Format, hexId, type Sighting, type Span, timeOf } from '../span.js';
import { decoded, type Fields, fieldsOf, isFields, listOf, textOf, valueAt } from '../values.js';
import { interpret, type SpanEvent } from './conventions.js';

const COLUMN_PREFIX = 'attributes.';

/** OTLP wraps every value in an object that names its type. */
function unwrap(wrapped: unknown): unknown {
  if (!isFields(wrapped)) return wrapped;
  const [type = '', value] = Object.entries(wrapped).find(([, each]) => each !== null) ?? [];
  if (type.startsWith('array')) return listOf(fieldsOf(value).values).map(unwrap);
  if (type.startsWith('kvlist')) return attributesOf(listOf(fieldsOf(value).values));
  if (type.startsWith('int')) return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return type === '' || /value$/i.test(type) ? value : wrapped;
}

function attributesOf(given: unknown): Fields {
  const value = decoded(given);
  if (!Array.isArray(value)) return fieldsOf(value);
  return Object.fromEntries(value.map(fieldsOf).map((pair) => [pair.key, unwrap(pair.value)]));
}

const startOf = (span: Fields): unknown =>
  span.startTimeUnixNano ?? span.start_time_unix_nano ?? span.start_time ?? span.startTime ?? span.timestamp;

const idsOf = (span: Fields): Fields => fieldsOf(span.context ?? span.spanContext ?? span._spanContext);

function traceIdOf(span: Fields): unknown {
  return span.traceId ?? span.trace_id ?? span['context.trace_id'] ?? idsOf(span).trace_id ?? idsOf(span).traceId;
}

function eventOf(event: Fields): SpanEvent {
  const fields = { ...attributesOf(event.attributes), ...fieldsOf(decoded(unwrap(event.body))) };
  return { name: textOf(valueAt(event, ['eventName', 'event_name', 'name']) ?? fields['event.name']) ?? '', fields };
}

export function readSpan(span: Fields, resource: unknown = span.resource): Span {
  const columns = Object.entries(span).filter(([key, value]) => key.startsWith(COLUMN_PREFIX) && value !== null);
  const attributes: Fields = {
    ...attributesOf(fieldsOf(resource).attributes),
    span_kind: valueAt(span, ['span_kind', 'spanKind']),
    ...attributesOf(span.attributes),
    ...Object.fromEntries(columns.map(([key, value]) => [key.slice(COLUMN_PREFIX.length), value])),
  };
  const events = listOf(decoded(span.events ?? span.span_events)).map((event) => eventOf(fieldsOf(event)));
  const hasDropped = Number(valueAt(span, ['droppedAttributesCount', 'dropped_attributes_count'])) > 0;
  const status = span.status_code ?? valueAt(fieldsOf(span.status), ['code', 'status_code']);
  const parent = valueAt(span, ['parentSpanId', 'parent_span_id', 'parent_id', 'parentId']);
  return {
    id: hexId(valueAt({ ...span, ...idsOf(span) }, ['spanId', 'span_id', 'context.span_id', 'id'])),
    parent: hexId(parent ?? fieldsOf(span.parentSpanContext).spanId),
    start: timeOf(startOf(span)),
    end: timeOf(valueAt(span, ['endTimeUnixNano', 'end_time_unix_nano', 'end_time', 'endTime'])),
    hasFailed: status === 2 || /ERROR$/i.test(String(status)),
    attributes,
    ...interpret(attributes, events, textOf(span.name), hasDropped),
  };
}

// Each of these closures holds one span, and never the batch that it came in.
function sightSpan(span: Fields, resource?: unknown): Sighting {
  return { traceId: hexId(traceIdOf(span)), start: startOf(span), read: () => readSpan(span, resource) };
}

function sightLog(log: Fields): Sighting | undefined {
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

export const otlp: Format = (record) => {
  const resources = valueAt(record, OTLP_LISTS.resources);
  if (!Array.isArray(resources)) return record.resourceMetrics === undefined ? undefined : [];
  const found: Sighting[] = [];
  for (const each of resources.map(fieldsOf)) {
    for (const scope of listOf(valueAt(each, OTLP_LISTS.scopes)).map(fieldsOf)) {
      for (const item of listOf(valueAt(scope, OTLP_LISTS.items)).map(fieldsOf)) {
        const sighting = scope.spans === undefined ? sightLog(item) : sightSpan(item, each.resource);
        if (sighting !== undefined) found.push(sighting);
      }
    }
  }
  return found;
};

export const plainSpan: Format = (record) => {
  if (traceIdOf(record) === undefined) return undefined;
  const hasSpanId = (record.spanId ?? record.span_id ?? idsOf(record).span_id) !== undefined;
  const isSpan = 'attributes' in record || 'context.trace_id' in record || (hasSpanId && 'name' in record);
  return isSpan ? [sightSpan(record)] : undefined;
};
