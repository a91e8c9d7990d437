// Shapes of the tools' current releases, and attributes that only one of them writes.
import { expect, it } from 'vitest';
import {
  ANSWER,
  at,
  caseOf,
  gistOf,
  json,
  llm,
  PLAIN,
  POLICY,
  QUESTION,
  retriever,
  span,
  spanId,
  whyNot,
} from '../exports.js';

const run = (id, run_type, inputs, outputs, second, more = {}) => ({
  id,
  trace_id: 'root',
  run_type,
  inputs,
  outputs,
  start_time: at(second),
  end_time: at(id === 'root' ? 9 : second + 1),
  ...more,
});
const langsmithRuns = (under) => [
  run('root', 'chain', { question: QUESTION }, { answer: ANSWER }, 0),
  run('r', 'retriever', { query: 'refunds' }, { documents: [{ page_content: POLICY }] }, 1, under('r')),
  run('a', 'llm', { prompt: 'A template.' }, { output: ANSWER }, 3, {
    ...under('a'),
    metadata: { ls_model_name: 'small' },
  }),
  run('t', 'llm', { prompt: 'Name this chat.' }, { output: 'Refund times' }, 5, under('t')),
];

it.each([
  ['parent_run_ids', () => ({ parent_run_ids: ['root'] })],
  ['dotted_order', (id) => ({ dotted_order: `20260301T090000000000Zroot.20260301T090001000000Z${id}` })],
])("finds the tree of LangSmith's runs in %s", async (_, under) => {
  const [root, ...others] = langsmithRuns(under);
  expect(await gistOf([root, ...others])).toEqual(PLAIN);
  expect((await caseOf([root, ...others])).trace.model).toBe('small');
  expect(await whyNot([{ ...root, status: 'ERROR' }, ...others])).toBe('the request failed');
});

it("asks for inputs and outputs when Langfuse's API left them out", async () => {
  const data = ['SPAN', 'GENERATION'].map((type) => ({ id: type, traceId: 't', type, startTime: at(0) }));
  expect(await whyNot([{ data, meta: {} }])).toBe('no inputs or outputs');
});

it("reads Google ADK's attributes", async () => {
  const adk = (fields) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [`gcp.vertex.agent.${key}`, json(value)]));
  const tool = (name, fields) => ({
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': name,
    ...adk({ llm_request: {}, llm_response: {}, ...fields }),
  });
  const contents = [{ role: 'user', parts: [{ text: QUESTION }] }];
  const reply = { content: { role: 'model', parts: [{ text: ANSWER }] }, finish_reason: 'STOP' };
  const spans = [
    span(1, { 'gen_ai.operation.name': 'invoke_agent' }),
    span(2, tool('search', { tool_call_args: {}, tool_response: { result: [{ text: POLICY }] } })),
    span(3, tool('(merged tools)', { tool_response: {} })),
    span(
      4,
      {
        'gen_ai.request.model': 'small',
        ...adk({ llm_request: { config: { system_instruction: 'Be brief.' }, contents }, llm_response: reply }),
      },
      { end_time: at(9) },
    ),
    span(5, { 'gen_ai.operation.name': 'generate_content' }, { parent_id: spanId(4) }),
  ];
  expect(await gistOf(spans)).toEqual(PLAIN);
});

it.each([
  { 'llm.prompts.0.role': 'user', 'llm.prompts.0.content': QUESTION, 'llm.completions.0.content': ANSWER },
  { 'llm.prompts.0.user': QUESTION, 'llm.completions.0.content': ANSWER },
  { 'gen_ai.prompt.0.user': QUESTION, 'gen_ai.completion.0.content': ANSWER },
])("reads OpenLLMetry's %j", async (attributes) => {
  const found = span(2, { ...retriever(), 'input.value': 'refunds' });
  expect(await gistOf([found, span(3, { 'llm.request.type': 'completion', ...attributes })])).toEqual(PLAIN);
});

it("keeps the completion's own id, and no other", async () => {
  const { trace } = await caseOf([span(2, retriever()), span(3, { ...llm(), 'gen_ai.response.id': 'chatcmpl-7' })]);
  expect([trace.response_id, (await caseOf([{ ...PLAIN, id: 'row-1' }])).trace.response_id]).toEqual([
    'chatcmpl-7',
    undefined,
  ]);
});

it("reads Strands's events, whose content is JSON text", async () => {
  const event = (name, attributes) => ({ name: `gen_ai.${name}`, attributes });
  const result = { toolResult: { toolUseId: 'c', content: [{ text: POLICY }] } };
  const sent = [
    event('user.message', { content: json([{ text: QUESTION }]) }),
    event('assistant.message', { content: json([{ toolUse: { toolUseId: 'c', name: 'search', input: {} } }]) }),
    event('tool.message', { content: json([result]) }),
  ];
  const said = (text) => event('choice', { message: json([{ text }]) });
  const spans = [
    span(2, { 'gen_ai.tool.name': 'search' }, { events: [event('tool.message', { content: '{}' }), said(POLICY)] }),
    span(3, { 'gen_ai.operation.name': 'chat' }, { events: [...sent, said(ANSWER)] }),
  ];
  expect(await gistOf(spans)).toEqual(PLAIN);
});
