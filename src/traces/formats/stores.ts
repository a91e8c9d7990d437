// Stores that export one record for each span, under names of their own. Each is a row of paths.
import { errorMessage } from '../../input/failure.js';
import { type Path, readJsonPath } from '../../input/path.js';
import { asFilledText, type Fields, firstOf } from '../../input/plain.js';
import { fromPlain } from '../../input/value.js';
import { hexId, type Span, type SpanKind, spanKind, type TraceFormat, timeOf } from '../span.js';
import { readSpan } from './otel.js';

interface SpanStore {
  /** A record is this store's if it has all of these keys. */
  marks: readonly string[];
  trace: Path;
  id: Path;
  parent: Path;
  name: Path;
  start: Path;
  /** The time of its end, or its duration and how many of that unit make a millisecond. */
  end: Path | readonly [duration: Path, perMillisecond: number];
  /** An error or a status, in the record or among its `attributes`. */
  error: Path;
  /** Where OpenTelemetry's attributes are. The empty path is the record itself. */
  attributes?: Path;
  /** For a store with a model of its own in place of those. */
  own?: { kind: Path; input: Path[]; output: Path[]; model: Path; kinds?: Record<string, SpanKind> };
}

const datadogContent = (side: string): Path[] =>
  ['documents', 'messages', 'value'].map((key) => `attributes.${side}.${key}`);

const STORES: Readonly<Record<string, SpanStore>> = {
  Jaeger: {
    marks: ['traceID', 'spanID', 'operationName'],
    trace: 'traceID',
    id: 'spanID',
    parent: 'references.0.spanID',
    name: 'operationName',
    start: 'startTime',
    end: ['duration', 1e3],
    error: 'attributes.error',
    attributes: 'tags',
  },
  Zipkin: {
    marks: ['traceId', 'id', 'localEndpoint'],
    trace: 'traceId',
    id: 'id',
    parent: 'parentId',
    name: 'name',
    start: 'timestamp',
    end: ['duration', 1e3],
    error: 'tags.error',
    attributes: 'tags',
  },
  ClickHouse: {
    marks: ['TraceId', 'SpanId', 'SpanAttributes'],
    trace: 'TraceId',
    id: 'SpanId',
    parent: 'ParentSpanId',
    name: 'SpanName',
    start: 'Timestamp',
    end: ['Duration', 1e6],
    error: 'StatusCode',
    attributes: 'SpanAttributes',
  },
  'Application Insights': {
    marks: ['operation_Id', 'operation_ParentId', 'id', 'customDimensions'],
    trace: 'operation_Id',
    id: 'id',
    parent: 'operation_ParentId',
    name: 'name',
    start: 'timestamp',
    end: ['duration', 1],
    error: 'customDimensions.error.type',
    attributes: 'customDimensions',
  },
  Honeycomb: {
    marks: ['trace.trace_id', 'trace.span_id'],
    trace: 'trace.trace_id',
    id: 'trace.span_id',
    parent: 'trace.parent_id',
    name: 'name',
    start: 'timestamp',
    end: ['duration_ms', 1],
    error: 'error',
    attributes: '',
  },
  Braintrust: {
    marks: ['root_span_id', 'span_id', 'span_attributes'],
    trace: 'root_span_id',
    id: 'span_id',
    parent: 'span_parents.0',
    name: 'span_attributes.name',
    start: 'metrics.start',
    end: 'metrics.end',
    error: 'error',
    own: {
      kind: 'span_attributes.type',
      input: ['input'],
      output: ['output'],
      model: 'metadata.model',
      kinds: { score: 'aside' },
    },
  },
  Weave: {
    marks: ['op_name', 'trace_id', 'started_at'],
    trace: 'trace_id',
    id: 'id',
    parent: 'parent_id',
    name: 'op_name',
    start: 'started_at',
    end: 'ended_at',
    error: 'exception',
    own: {
      kind: 'attributes.weave.kind',
      input: ['inputs'],
      output: ['output'],
      model: 'inputs.model',
      kinds: { scorer: 'aside' },
    },
  },
  'OpenAI Agents SDK': {
    marks: ['span_data', 'trace_id'],
    trace: 'trace_id',
    id: 'id',
    parent: 'parent_id',
    name: 'span_data.name',
    start: 'started_at',
    end: 'ended_at',
    error: 'error',
    own: {
      kind: 'span_data.type',
      input: ['span_data.input'],
      output: ['span_data.output'],
      model: 'span_data.model',
      kinds: { function: 'tool', response: 'llm' },
    },
  },
  Opik: {
    marks: ['trace_id', 'id', 'type', 'start_time', 'name', 'project_id'],
    trace: 'trace_id',
    id: 'id',
    parent: 'parent_span_id',
    name: 'name',
    start: 'start_time',
    end: 'end_time',
    error: 'error_info',
    own: { kind: 'type', input: ['input'], output: ['output'], model: 'model' },
  },
  Datadog: {
    marks: ['id', 'type', 'attributes'],
    trace: 'attributes.trace_id',
    id: 'attributes.span_id',
    parent: 'attributes.parent_id',
    name: 'attributes.name',
    start: 'attributes.start_ns',
    end: ['attributes.duration', 1e6],
    error: 'attributes.status',
    own: {
      kind: 'attributes.span_kind',
      input: datadogContent('input'),
      output: datadogContent('output'),
      model: 'attributes.model_name',
    },
  },
};
const ALL_STORES = Object.values(STORES);
const NO_FAILURE = /^(?:status_code_)?(?:ok|unset)$/i;

function contentOf(record: Fields, { attributes = '', name, own }: SpanStore): Span {
  const at = (path: Path) => readJsonPath(record, path);
  if (own === undefined) return readSpan({ name: at(name), attributes: attributes === '' ? record : at(attributes) });
  const kind = asFilledText(at(own.kind)) ?? '';
  return {
    ...readSpan({ name: at(name) }),
    kind: own.kinds?.[kind] ?? spanKind(kind),
    input: firstOf(own.input, at),
    output: firstOf(own.output, at),
    model: asFilledText(at(own.model)),
    attributes: record,
  };
}

function readStoredSpan(record: Fields, store: SpanStore): Span {
  const at = (path: Path) => readJsonPath(record, path);
  const content = contentOf(record, store);
  const start = timeOf(at(store.start));
  const end =
    typeof store.end === 'string' ? timeOf(at(store.end)) : Number(start) + Number(at(store.end[0])) / store.end[1];
  const error = at(store.error) ?? readJsonPath({ attributes: content.attributes }, store.error);
  return {
    ...content,
    id: hexId(at(store.id)),
    parent: hexId(at(store.parent)),
    start,
    end: Number.isNaN(end) ? undefined : end,
    hasFailed: !NO_FAILURE.test(String(error)) && errorMessage(fromPlain(error)) !== undefined,
    record,
  };
}

export const storedSpan: TraceFormat = (record) => {
  const store = ALL_STORES.find(({ marks }) => marks.every((key) => key in record));
  const traceId = store && hexId(readJsonPath(record, store.trace));
  if (store === undefined || traceId === undefined) return undefined;
  return [{ traceId, start: readJsonPath(record, store.start), read: () => readStoredSpan(record, store) }];
};
