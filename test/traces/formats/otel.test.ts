import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  at,
  caseOf,
  gist,
  gistOf,
  json,
  lines,
  llm,
  PLAIN,
  POLICY,
  QUESTION,
  read,
  retriever,
  span,
  spanId,
  step,
  TIME,
  TRACE_ID,
  user,
} from '../exports.js';

const SPANS = [span(2, retriever()), span(3, { ...llm(), 'llm.model_name': 'small' }), span(1, { tenant: 'acme' })];
const nanos = (time) => `${Date.parse(time)}000000`;
const base64 = (hex) => Buffer.from(hex, 'hex').toString('base64');

const otlpSpans = (id = (hex) => hex) =>
  SPANS.map((each) => ({
    traceId: id(each.trace_id),
    spanId: id(each.span_id),
    parentSpanId: id(each.parent_id ?? ''),
    startTimeUnixNano: nanos(each.start_time),
    endTimeUnixNano: nanos(each.end_time),
    attributes: Object.entries(each.attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  }));
const batch = (spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const snakeCase = (text) =>
  text.replace(/"\w+":/g, (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));

const nested = ({ trace_id, span_id, ...rest }, prefix = '') => ({
  ...rest,
  context: { trace_id: prefix + trace_id, span_id: prefix + span_id },
  parent_id: rest.parent_id && prefix + rest.parent_id,
});

const FRAME = [
  { span_kind: 'RETRIEVER', 'attributes.retrieval.documents': [{ 'document.content': POLICY, 'document.id': null }] },
  {
    span_kind: 'LLM',
    'attributes.llm.model_name': 'small',
    'attributes.llm.input_messages': [{ 'message.role': 'user', 'message.content': QUESTION }],
    'attributes.llm.output_messages': [{ 'message.role': 'assistant', 'message.content': ANSWER }],
  },
  { span_kind: 'CHAIN', 'attributes.metadata': { tenant: 'acme' } },
].map((columns, index) => ({
  'context.trace_id': TRACE_ID,
  'context.span_id': SPANS[index].span_id,
  parent_id: SPANS[index].parent_id,
  start_time: Date.parse(SPANS[index].start_time),
  ...columns,
}));
const byColumn = (rows) =>
  Object.fromEntries(
    rows.flatMap(Object.keys).map((name) => [name, Object.fromEntries(rows.map((row, n) => [n, row[name] ?? null]))]),
  );

it.each([
  ["the Collector's lines", lines(otlpSpans().map((each) => batch([each])))],
  ['one OTLP document', batch(otlpSpans())],
  ['a list of batches with base64 ids', [batch(otlpSpans(base64))]],
  ['OTLP in snake_case', snakeCase(json(batch(otlpSpans())))],
  ["Tempo's batches", { batches: batch(otlpSpans()).resourceSpans }],
  ["Tempo's wrapped trace", { trace: batch(otlpSpans()) }],
  ['a plain list of spans', SPANS],
  ["Python's console exporter", SPANS.map((each) => json(nested(each, '0x'), null, 4)).join('\n')],
  ["Phoenix's download", lines(SPANS.map((each) => nested(each)))],
  ["a page of Phoenix's API", { data: SPANS.map((each) => nested(each)), next_cursor: null }],
  ["Phoenix's command line", [{ traceId: TRACE_ID, spans: SPANS.map((each) => nested(each)), status: 'OK' }]],
  ["Phoenix's dataframe, by row", lines(FRAME)],
  ["Phoenix's dataframe, by column", json(byColumn(FRAME))],
])('reads %s', async (_, content) => {
  const { cases, traces, skipped } = await read({ 'export.json': content }, { attributes: ['tenant'] });
  expect([cases.map(gist), traces, skipped]).toEqual([[PLAIN], 1, []]);
  const attributes = { tenant: 'acme' };
  expect(cases[0].trace).toEqual({ id: TRACE_ID, span: spanId(3), time: TIME, model: 'small', attributes });
});

it('keeps the resource of spans that are read one by one from a large document', async () => {
  const resource = { attributes: [{ key: 'service.version', value: { intValue: '7' } }] };
  const document = { resourceSpans: [{ resource, scopeSpans: [{ spans: otlpSpans() }] }] };
  const { cases } = await read({ 'export.json': document }, { attributes: ['service.version'] });
  expect(cases[0].trace.attributes).toEqual({ 'service.version': '7' });
});

describe('the attributes', () => {
  const said = (role, content) => json([{ role, parts: [{ type: 'text', content }] }]);
  const genai = {
    'gen_ai.input.messages': said('user', QUESTION),
    'gen_ai.output.messages': said('assistant', ANSWER),
  };
  const chat = { 'gen_ai.operation.name': 'chat' };
  const flattened = { 'gen_ai.prompt.0.content': QUESTION, 'gen_ai.completion.0.content': ANSWER };

  it.each([
    [
      'the GenAI conventions',
      span(2, { 'gen_ai.operation.name': 'retrieval', 'gen_ai.retrieval.documents': json([{ content: POLICY }]) }),
      span(3, { ...chat, ...genai }),
    ],
    [
      'the GenAI conventions, in an event',
      span(2, { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.call.result': POLICY }),
      span(3, chat, { events: [{ name: 'gen_ai.client.inference.operation.details', attributes: genai }] }),
    ],
    [
      'OpenLLMetry, with a vector store',
      span(2, {}, { events: [{ name: 'db.query.result', attributes: { 'db.query.result.document': POLICY } }] }),
      span(3, flattened),
    ],
    [
      'OpenLLMetry, with LangChain',
      span(1, {
        'traceloop.span.kind': 'workflow',
        'traceloop.entity.input': json({ inputs: QUESTION, tags: [], kwargs: { name: 'RunnableSequence' } }),
        'traceloop.entity.output': json({ outputs: ANSWER, kwargs: { tags: [] } }),
      }),
      span(2, {
        'gen_ai.operation.name': 'vector_db_retrieve',
        'traceloop.entity.output': json({ documents: [{ page_content: POLICY, metadata: {} }] }),
      }),
      span(3, flattened),
    ],
    [
      'OpenInference, with LlamaIndex streaming',
      span(1, step('CHAIN', QUESTION, { response_gen: '<generator object stream at 0x7f00>' })),
      span(2, { ...step('RETRIEVER', QUESTION), 'retrieval.documents.0.document.content': POLICY }),
      span(3, step('RETRIEVER', {}, ['NodeWithScore(node=TextNode(id_=…']), {
        parent_id: spanId(2),
        start_time: at(1),
      }),
      span(4, {
        ...step('LLM', undefined, `assistant: ${ANSWER}`),
        'llm.output_messages.0.message.role': 'assistant',
        'llm.output_messages.0.message.contents.0.message_content.type': 'text',
        'llm.output_messages.0.message.contents.0.message_content.text': ANSWER,
      }),
    ],
  ])('are read under %s', async (_, ...spans) => {
    expect(await gistOf(spans)).toEqual(PLAIN);
  });

  it('list documents in the order of their numbers, with their ids and metadata', async () => {
    const documents = [10, 2].flatMap((n) => [
      [`retrieval.documents.${n}.document.content`, `Text ${n}.`],
      [`retrieval.documents.${n}.document.id`, `d${n}`],
      [`retrieval.documents.${n}.document.score`, 0.5],
      [`retrieval.documents.${n}.document.metadata`, json({ title: `Title ${n}` })],
    ]);
    const { passages } = await caseOf([
      span(2, Object.fromEntries(documents)),
      span(3, llm(assistant(ANSWER), [user(QUESTION)])),
    ]);
    expect(passages).toEqual(
      [2, 10].map((n) => ({ id: `d${n}`, text: `Text ${n}.`, metadata: { title: `Title ${n}` } })),
    );
  });
});
