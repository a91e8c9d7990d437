import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  at,
  gist,
  json,
  lines,
  PLAIN,
  POLICY,
  QUESTION,
  read,
  TIME,
  user,
  whyNot,
} from '../exports.js';

const DOCUMENTS = [{ page_content: POLICY, metadata: { source: 'refunds.md' } }];

async function expectOneTrace(files, id) {
  const { cases, traces, skipped } = await read(files, { attributes: ['tenant'] });
  expect([cases.map(gist), traces, skipped]).toEqual([[PLAIN], 1, []]);
  expect(cases[0].passages[0].id).toBe('refunds.md');
  expect(cases[0].trace).toMatchObject({ id, time: TIME, model: 'small', attributes: { tenant: 'acme' } });
}

describe('Langfuse', () => {
  const metadata = { tenant: 'acme' };
  const input = { args: ['session-7', QUESTION], kwargs: { language: 'en' } };
  const row = { id: 't1', timestamp: TIME, input, output: ANSWER, metadata };
  const trace = { ...row, public: false };
  const observations = [
    { id: 'a', type: 'SPAN', name: 'vector-search', startTime: at(1), output: DOCUMENTS },
    { id: 'b', type: 'GENERATION', startTime: at(2), model: 'small', input: [user('…')], output: assistant(ANSWER) },
  ].map((each) => ({ ...each, traceId: 't1' }));
  const inBlob = ({ traceId, startTime, model, input, output, ...rest }) => ({
    ...rest,
    trace_id: traceId,
    parent_observation_id: rest.id === 'root' ? '' : 'root',
    start_time: startTime.replace('T', ' ').replace('Z', '000'),
    provided_model_name: model,
    input: json(input),
    output: json(output),
  });
  const root = { id: 'root', traceId: 't1', type: 'SPAN', startTime: TIME, input, output: ANSWER, metadata };
  const score = { id: 's', trace_id: 't1', name: 'thumbs', value: 1, data_type: 'NUMERIC' };

  it.each([
    ['one download', { 'a.json': { trace: { ...trace, input: json(json(input)) }, observations } }],
    ["the SDK's dump", { 'a.json': [{ ...trace, observations }] }],
    [
      'pages of the API',
      { 'a.json': { data: [{ ...trace, observations: ['a', 'b'] }] }, 'b.json': { data: observations } },
    ],
    ['tables with few columns', { 'traces.jsonl': lines([row]), 'observations.jsonl': lines(observations) }],
    [
      'blob storage',
      { 'observations_v2/a.jsonl': lines([...observations, root].map(inBlob)), 'scores/a.jsonl': lines([score]) },
    ],
  ])('is read from %s', (_, files) => expectOneTrace(files, 't1'));

  it('has no evidence in its traces alone', async () => {
    expect([await whyNot([trace]), await whyNot([row])]).toEqual(['no evidence', 'no evidence']);
  });
});

describe('LangSmith', () => {
  const run = (id, seconds, run_type, inputs, outputs, metadata = {}) => ({
    id,
    run_type,
    start_time: at(seconds).replace('Z', '000'),
    inputs,
    outputs,
    error: null,
    extra: { metadata },
  });
  const message = { lc: 1, id: ['langchain', 'HumanMessage'], kwargs: { content: `${POLICY}\n${QUESTION}` } };
  const root = run('r', 0, 'chain', { input: QUESTION }, { output: ANSWER }, { tenant: 'acme' });
  const children = [
    run('a', 1, 'retriever', { query: QUESTION }, { documents: DOCUMENTS }),
    run('b', 2, 'llm', { messages: [[message]] }, { generations: [[{ text: ANSWER }]] }, { ls_model_name: 'small' }),
  ];
  const flat = [root, ...children.map((each) => ({ ...each, parent_run_id: 'r' }))].map((each) => ({
    ...each,
    trace_id: 'r',
  }));

  it.each([
    ['flat runs', flat],
    ['nested runs', [{ ...root, child_runs: children }]],
    [
      'runs with only a dotted order',
      flat.map(({ trace_id, ...each }) => ({ ...each, dotted_order: '20260301T090000000000Zr.x' })),
    ],
    [
      'runs whose content is JSON text',
      flat.map((each) => ({ ...each, inputs: json(each.inputs), outputs: json(each.outputs) })),
    ],
    [
      'posts and patches',
      flat.flatMap(({ outputs, ...post }) => [
        { ...post, outputs: {} },
        { operation: 'patch', id: post.id, trace_id: 'r', outputs },
      ]),
    ],
  ])('is read from %s', (_, runs) => expectOneTrace({ 'runs.jsonl': lines(runs) }, 'r'));
});

describe('MLflow', () => {
  const encoded = (values) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [`mlflow.${key}`, json(value)]));
  const spans = [
    { spanType: 'UNKNOWN', spanInputs: { user_question: QUESTION, top_k: 2 }, spanOutputs: ANSWER },
    { spanType: 'RETRIEVER', spanOutputs: DOCUMENTS },
    { spanType: 'CHAT_MODEL', 'llm.model': 'small', spanOutputs: { choices: [{ message: assistant(ANSWER) }] } },
  ].map((values, index) => ({
    span_id: Buffer.alloc(8, index + 1).toString('base64'),
    parent_span_id: index === 0 ? null : Buffer.alloc(8, 1).toString('base64'),
    start_time_unix_nano: Date.parse(at(index)) * 1e6,
    attributes: encoded(values),
  }));
  const tags = { tenant: 'acme' };
  const trace = { info: { trace_id: 'tr-1', request_time: TIME, response_preview: 'Refunds…', tags }, data: { spans } };
  const older = spans.map(({ span_id, parent_span_id, start_time_unix_nano, attributes }) => ({
    context: { span_id },
    parent_id: parent_span_id,
    start_time: start_time_unix_nano,
    attributes,
  }));

  it.each([
    ['a trace', trace],
    ['a row of search_traces', { trace_id: 'tr-1', trace: json(trace), request: {}, spans }],
    ['version 2', { info: { request_id: 'tr-1', timestamp_ms: Date.parse(TIME), tags }, data: { spans: older } }],
  ])('is read from %s', (_, record) => expectOneTrace({ 'a.jsonl': lines([record]) }, 'tr-1'));
});
