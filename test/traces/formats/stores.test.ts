// Model-written samples of each store's export, all of the same trace.
import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  at,
  caseOf,
  gist,
  json,
  PLAIN,
  POLICY,
  QUESTION,
  spanId,
  step,
  TIME,
  TRACE_ID,
  user,
  whyNot,
} from '../exports.js';

const steps = (hasFailed) =>
  [
    { name: 'chat', kind: 'chain', from: 0, to: 9, input: QUESTION, output: ANSWER, hasFailed },
    { name: 'kb', kind: 'tool', from: 1, to: 2, input: 'refunds', output: POLICY },
    { name: 'write', kind: 'llm', from: 3, to: 4, input: [user('A template.')], output: ANSWER },
    { name: 'kb', kind: 'tool', from: 5, to: 6, input: 'more', output: 'Related articles.' },
  ].map((each, index) => ({
    ...each,
    id: spanId(index + 1),
    parent: index === 0 ? undefined : spanId(1),
    error: each.hasFailed ? 'Timed out' : undefined,
    attributes: step(each.kind.toUpperCase(), each.input, each.output),
    start: Date.parse(at(each.from)),
    ms: (each.to - each.from) * 1000,
  }));

const STORES = {
  Jaeger: ({ id, parent, name, start, ms, attributes, hasFailed }) => ({
    traceID: TRACE_ID,
    spanID: id,
    operationName: name,
    references: parent ? [{ refType: 'CHILD_OF', spanID: parent }] : [],
    startTime: start * 1e3,
    duration: ms * 1e3,
    logs: [],
    tags: Object.entries({ ...attributes, error: hasFailed }).map(([key, value]) => ({ key, value })),
  }),
  Zipkin: ({ id, parent, name, start, ms, attributes, error }) => ({
    traceId: TRACE_ID,
    id,
    parentId: parent,
    name,
    timestamp: start * 1e3,
    duration: ms * 1e3,
    localEndpoint: {},
    tags: { ...attributes, error },
  }),
  ClickHouse: ({ id, parent = '', name, from, ms, attributes, error }) => ({
    Timestamp: at(from),
    TraceId: TRACE_ID,
    SpanId: id,
    ParentSpanId: parent,
    SpanName: name,
    SpanAttributes: attributes,
    Duration: ms * 1e6,
    StatusCode: error ? 'Error' : 'Unset',
  }),
  'Application Insights': ({ id, parent = TRACE_ID, name, from, ms, attributes, error }) => ({
    timestamp: at(from),
    id,
    operation_Id: TRACE_ID,
    operation_ParentId: parent,
    name,
    duration: ms,
    customDimensions: json({ ...attributes, 'error.type': error }),
  }),
  Honeycomb: ({ id, parent, name, from, ms, attributes, hasFailed }) => ({
    Timestamp: at(from),
    'trace.trace_id': TRACE_ID,
    'trace.span_id': id,
    'trace.parent_id': parent,
    name,
    duration_ms: ms,
    error: hasFailed,
    ...attributes,
  }),
  Braintrust: ({ id, parent, name, kind, start, ms, input, output, error }) => ({
    span_id: id,
    root_span_id: TRACE_ID,
    span_parents: parent && [parent],
    span_attributes: { name, type: kind },
    metrics: { start: start / 1e3, end: (start + ms) / 1e3 },
    input,
    output,
    error,
  }),
  Weave: ({ id, parent, name, kind, from, to, input, output, error }) => ({
    id,
    trace_id: TRACE_ID,
    parent_id: parent,
    op_name: `weave:///a/b/op/${name}:1`,
    attributes: { weave: { kind } },
    started_at: at(from),
    ended_at: at(to),
    inputs: { input },
    output,
    exception: error,
  }),
  'OpenAI Agents SDK': ({ id, parent, name, kind, from, to, input, output, error }) => ({
    id,
    trace_id: TRACE_ID,
    parent_id: parent,
    started_at: at(from),
    ended_at: at(to),
    error: error && { message: error },
    span_data: { type: { chain: 'custom', tool: 'function', llm: 'generation' }[kind], name, input, output },
  }),
  Opik: ({ id, parent, name, kind, from, to, input, output, error }) => ({
    id,
    project_id: 'p',
    trace_id: TRACE_ID,
    parent_span_id: parent,
    name,
    type: kind,
    start_time: at(from),
    end_time: at(to),
    input,
    output,
    error_info: error && { message: error },
  }),
  Datadog: ({ id, parent = 'undefined', name, kind, start, ms, input, output, error }) => ({
    id,
    type: 'span',
    attributes: {
      trace_id: TRACE_ID,
      span_id: id,
      parent_id: parent,
      name,
      span_kind: kind,
      start_ns: start * 1e6,
      duration: ms * 1e6,
      status: error ? 'error' : 'ok',
      input: { value: input },
      output: { value: output },
    },
  }),
};

describe.each(Object.entries(STORES))('%s', (_, toRecord) => {
  it('is read with its tree and its times', async () => {
    const read = await caseOf([{ data: steps(false).map(toRecord) }]);
    expect([gist(read), read.trace.id, read.trace.time]).toEqual([PLAIN, TRACE_ID, TIME]);
  });

  it('says when a request failed', async () => {
    expect(await whyNot(steps(true).map(toRecord))).toBe('the request failed');
  });
});
