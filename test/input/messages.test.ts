import { describe, expect, it } from 'vitest';
import { exchangesIn } from '../../src/input/messages.js';

const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const text = (words) => ({ type: 'text', text: words });
const ORDER = '{"status":"shipped"}';

describe('a tool result', () => {
  it.each([
    [
      'OpenAI chat',
      [
        user('Where is order 7?'),
        { ...assistant('Let me look.'), tool_calls: [{ id: 'c', function: { name: 'order', arguments: '{"id":7}' } }] },
        { role: 'tool', tool_call_id: 'c', content: ORDER },
        assistant('It has shipped.'),
      ],
    ],
    [
      'OpenAI Responses',
      [
        user([{ type: 'input_text', text: 'Where is order 7?' }]),
        { type: 'reasoning', summary: [] },
        { type: 'function_call', id: 'fc', call_id: 'c', name: 'order', arguments: '{"id":7}' },
        { type: 'function_call_output', call_id: 'c', output: ORDER },
        { type: 'message', ...assistant([{ type: 'output_text', text: 'It has shipped.' }]) },
      ],
    ],
    [
      'Anthropic',
      [
        user('Where is order 7?'),
        assistant([text('Let me look.'), { type: 'tool_use', id: 'c', name: 'order', input: { id: 7 } }]),
        user([{ type: 'tool_result', tool_use_id: 'c', content: [text(ORDER)] }]),
        assistant([{ type: 'thinking', thinking: 'Easy.' }, text('It has '), text('shipped.')]),
      ],
    ],
    [
      'LangChain',
      [
        { lc: 1, type: 'constructor', id: ['messages', 'HumanMessage'], kwargs: { content: 'Where is order 7?' } },
        { type: 'ai', content: '', tool_calls: [{ id: 'c', name: 'order', args: { id: 7 } }] },
        { type: 'tool', data: { tool_call_id: 'c', content: ORDER } },
        { type: 'ai', content: 'It has shipped.' },
      ],
    ],
    [
      'the Vercel AI SDK',
      [
        user([text('Where is order 7?')]),
        assistant([{ type: 'tool-call', toolCallId: 'c', toolName: 'order', input: { id: 7 } }]),
        {
          role: 'tool',
          content: [{ type: 'tool-result', toolCallId: 'c', output: { type: 'json', value: { status: 'shipped' } } }],
        },
        assistant('It has shipped.'),
      ],
    ],
    [
      'Azure AI',
      [
        user('Where is order 7?'),
        assistant([{ type: 'tool_call', tool_call_id: 'c', name: 'order', arguments: { id: 7 } }]),
        { role: 'tool', tool_call_id: 'c', content: [{ type: 'tool_result', tool_result: { status: 'shipped' } }] },
        assistant('It has shipped.'),
      ],
    ],
    [
      'Bedrock',
      [
        user([{ text: 'Where is order 7?' }]),
        assistant([{ toolUse: { toolUseId: 'c', name: 'order', input: { id: 7 } } }]),
        user([{ toolResult: { toolUseId: 'c', content: [{ json: { status: 'shipped' } }] } }]),
        assistant([{ text: 'It has shipped.' }]),
      ],
    ],
  ])('is a passage of JSON text in %s', (_, messages) => {
    expect(exchangesIn(messages)).toEqual([
      {
        query: 'Where is order 7?',
        history: [],
        passages: [{ id: 'order', text: ORDER, metadata: { tool: 'order', arguments: '{"id":7}' } }],
        answer: 'It has shipped.',
        hasUnreadEvidence: false,
        lacksResult: false,
      },
    ]);
  });
});

it('keeps documents with the turn that they were given for', () => {
  const document = { type: 'document', title: 'Refunds', source: { type: 'text', data: 'Refunds take 5 days.' } };
  const result = { type: 'search_result', source: 'kb/fees', title: 'Fees', content: [text('No fee.'), text('Ever.')] };
  const refunds = [{ id: 'P1', text: 'Refunds take 5 days.', metadata: { title: 'Refunds' } }];
  const [first, second, open] = exchangesIn([
    { role: 'system', content: 'Be brief.' },
    user([document, text('How long?')]),
    assistant('5 days.'),
    user([result, text('And the fee?')]),
    assistant('None.'),
    user('Sure?'),
  ]);
  expect(first.passages).toEqual(refunds);
  expect(second.passages).toEqual([{ id: 'kb/fees', text: 'No fee.\nEver.', metadata: { title: 'Fees' } }]);
  expect(second.history).toEqual([
    { role: 'system', content: 'Be brief.' },
    user('How long?'),
    { ...assistant('5 days.'), passages: refunds },
  ]);
  expect(open).toMatchObject({ query: 'Sure?', answer: undefined, passages: undefined });
});

it('tells a search that found nothing from evidence that the log lacks', () => {
  const after = (...items) => exchangesIn([user('Why?'), ...items, assistant('Because.')])[0];
  expect(after({ type: 'file_search_call', results: [] })).toMatchObject({ passages: [], hasUnreadEvidence: false });
  expect(after({ type: 'file_search_call', results: null })).toMatchObject({
    passages: undefined,
    hasUnreadEvidence: true,
  });
  expect(after(user([{ type: 'document', source: { type: 'base64', data: 'JVBE' } }])).hasUnreadEvidence).toBe(true);
  expect(after().passages).toBeUndefined();
});

it("reads a turn's own retrieval context", () => {
  const turns = [user('Why?'), { ...assistant('Because.'), retrieval_context: ['A reason.'] }];
  expect(exchangesIn(JSON.stringify(turns))[0].passages).toEqual([{ id: 'P1', text: 'A reason.' }]);
});
