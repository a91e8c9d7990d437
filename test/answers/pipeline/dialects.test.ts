import { describe, expect, it } from 'vitest';
import { lines, read, sse } from './streams.js';

const TEXT = 'Returns are accepted within 30 days of the delivery.';
const typed = (type, fields) => ({ type, ...fields });

const chatChunk = (delta, finish_reason = null, id = 'c-1') => ({ id, choices: [{ index: 0, delta, finish_reason }] });
const chat = (pieces, reason, id) => [
  ...pieces.map((content) => chatChunk({ content }, null, id)),
  ...(reason ? [chatChunk({}, reason, id)] : []),
];

const outputMessage = (text, more) => typed('message', { content: [typed('output_text', { text })], ...more });
const response = (output, status = 'completed', more = {}) => ({ object: 'response', status, output, ...more });
const responses = (pieces, status) => [
  typed('response.created', { response: response([], 'in_progress') }),
  ...pieces.map((delta) => typed('response.output_text.delta', { delta })),
  ...(status ? [typed(`response.${status}`, { response: response([outputMessage(pieces.join(''))], status) })] : []),
];

const anthropic = (pieces, stop_reason) => [
  typed('message_start', { message: { id: 'm', role: 'assistant' } }),
  ...pieces.map((text) => typed('content_block_delta', { delta: typed('text_delta', { text }) })),
  ...(stop_reason ? [typed('message_delta', { delta: { stop_reason } }), typed('message_stop')] : []),
];

const saying = (pieces, id = 't') => [
  typed('text-start', { id }),
  ...pieces.map((delta) => typed('text-delta', { id, delta })),
  typed('text-end', { id }),
];
const ending = (finishReason) => [typed('finish-step'), typed('finish', { finishReason }), '[DONE]'];
const aiSdk = (pieces, reason) => [typed('start-step'), ...saying(pieces), ...(reason ? ending(reason) : ['[DONE]'])];

const gemini = (pieces, finishReason) =>
  pieces.map((text, index) => ({
    candidates: [{ content: { parts: [{ text }] }, ...(index === pieces.length - 1 && { finishReason }) }],
  }));

const ollamaLine = (content, more) => ({ model: 'm', created_at: 'now', message: { content }, done: false, ...more });
const ollama = (pieces, done_reason) => [
  ...pieces.map((piece) => ollamaLine(piece)),
  ...(done_reason ? [ollamaLine('', { done: true, done_reason })] : []),
];

describe.each([
  ['OpenAI chat', chat, 'choices[0].delta.content', 'stop', ['length', 'model_length', 'abort', 'tool_calls', 'novel']],
  ['OpenAI Responses', responses, 'delta', 'completed', ['incomplete', 'failed']],
  ['Anthropic', anthropic, 'delta.text', 'end_turn', ['max_tokens', 'refusal', 'pause_turn', 'novel']],
  ['AI SDK', aiSdk, 'delta', 'stop', ['length', 'interrupted', 'other', 'tool-calls']],
  ['Gemini', gemini, 'candidates[0].content.parts[0].text', 'STOP', ['MAX_TOKENS', 'RECITATION']],
  ['Ollama', ollama, 'message.content', 'stop', ['length']],
])('a stream of %s', (_, streamOf, answer, good, bad) => {
  it('has its deltas appended, though they look like a repetition, with a path or without', async () => {
    const stream = sse(...streamOf(['20', '20'], good));
    expect([await read(stream), await read(stream, { reply: { answer } })]).toMatchObject([
      { answer: '2020' },
      { answer: '2020' },
    ]);
  });

  it.each([...bad, undefined])('is never judged when it ends with %s', async (reason) => {
    const stream = sse(...streamOf(['Annual plans ', 'can be'], reason));
    for (const settings of [{}, { reply: { answer } }]) {
      expect((await read(stream, settings)).error).toMatch(
        /before (its|the) answer was complete|cut its answer off|response.failed/,
      );
    }
  });
});

const block = (index, type, text) => typed('content_block_start', { index, content_block: typed(type, { text }) });
const token = (content) => ['token', { content }];

it.each([
  [
    'OpenAI chat',
    sse(...chat(['Let me look.']), chatChunk({ tool_calls: [{ id: 't' }] }), ...chat(['It is.'], 'stop')),
  ],
  ['OpenAI Responses', response([outputMessage('Let me look.'), typed('web_search_call'), outputMessage('It is.')])],
  [
    'Anthropic',
    sse(...anthropic(['Let me look.']), block(1, 'server_tool_use'), ...anthropic(['It is.'], 'end_turn').slice(1)),
  ],
  ['AI SDK', sse(...saying(['Let me look.']), typed('tool-input-available'), ...aiSdk(['It is.'], 'stop'))],
  ['AI SDK, which calls a tool last', sse(...saying(['It is.']), typed('tool-input-available'), ...aiSdk([], 'stop'))],
  [
    'Gemini',
    sse(
      ...gemini(['Let me look.']),
      { candidates: [{ content: { parts: [{ functionCall: { name: 'f' } }] } }] },
      ...gemini(['It is.'], 'STOP'),
    ),
  ],
  [
    'Ollama',
    lines(ollamaLine('', { message: { content: 'Let me look.', tool_calls: [{}] } }), ...ollama(['It is.'], 'stop')),
  ],
  [
    'no dialect',
    sse(token('Let me'), token(' look.'), ['tool_call', {}], token('It'), token(' is.')),
    { answer: 'content' },
  ],
])('leaves out the text before a tool is called, as an audit does, in %s', async (_, sent, reply = undefined) => {
  expect((await read(sent, { reply })).answer).toBe('It is.');
});

describe('OpenAI chat', () => {
  it('checks the ending of a text completion', async () => {
    const completion = (finish_reason) => ({ choices: [{ text: 'You have', finish_reason }] });
    expect((await read(completion('length'), { reply: { answer: 'choices[0].text' } })).error).toContain('cut its');
    expect((await read(completion('stop'))).answer).toBe('You have');
  });

  it('reads only the first of several choices', async () => {
    const second = { choices: [{ index: 1, delta: { content: 'No.' }, finish_reason: 'length' }] };
    expect((await read(sse(...chat(['Yes', '.'], 'stop'), second))).answer).toBe('Yes.');
  });

  it('goes on after a call for a tool, and not after a whole completion', async () => {
    const after = (reason) => read(sse(...chat(['One ', 'moment.'], reason), ...chat(['It ', 'is.'], 'stop', 'c-2')));
    expect((await after('tool_calls')).answer).toBe('It is.');
    expect((await after('stop')).error).toContain('several whole completions (c-1, c-2)');
  });
});

describe('OpenAI Responses', () => {
  const search = (results) => typed('file_search_call', { queries: ['returns'], results });

  it('has the results of its search as passages, and neither reasoning nor commentary as its answer', async () => {
    const output = [
      typed('reasoning', { content: [typed('reasoning_text', { text: 'Hmm.' })] }),
      outputMessage('Searching.', { phase: 'commentary' }),
      search([{ file_id: 'file-1', text: TEXT, score: 0.9 }]),
      outputMessage('30 days.'),
    ];
    expect(await read(response(output))).toMatchObject({ answer: '30 days.', passages: [{ text: TEXT }] });
  });

  it('says how to get the results of a search', async () => {
    expect((await read(response([search(null), outputMessage('30 days.')]))).error).toContain('include: [');
  });

  it.each(['max_messages', 'steered', 'reasoning_deadline_exceeded'])('is not whole after %s', async (reason) => {
    const sent = response([outputMessage('30')], 'incomplete', { incomplete_details: { reason } });
    expect((await read(sent)).error).toContain(reason);
  });

  it('is not whole while a function waits to be called', async () => {
    expect((await read(response([outputMessage('One moment.'), typed('function_call')]))).error).toContain('stopped');
  });
});

describe('AI SDK 7', () => {
  it('leaves out the text and the results of a step that was reset', async () => {
    const result = (output) => typed('tool-output-available', { output });
    const stream = sse(
      ...[typed('start-step'), result(TEXT), typed('finish-step')],
      ...[typed('start-step'), result('Withdrawn text.'), ...saying(['90 days']).slice(0, -1), typed('reset-step')],
      ...[...saying(['30 days.']), ...ending('stop')],
    );
    for (const settings of [{}, { reply: { answer: 'text-delta.delta' } }]) {
      expect(await read(stream, settings)).toMatchObject({ answer: '30 days.', passages: [{ text: TEXT }] });
    }
  });

  it('takes the last of the data parts that share an id', async () => {
    const part = (text) => typed('data-sources', { id: 's', data: [text] });
    const stream = sse(part('An early hit.'), part(TEXT), ...aiSdk(['30 days.'], 'stop'));
    expect((await read(stream, { reply: { passages: 'data-sources.data' } })).passages).toMatchObject([{ text: TEXT }]);
  });

  it('keeps apart two texts whose deltas alternate', async () => {
    const [a, b] = [saying(['One ', 'two.'], 'a'), saying(['Three ', 'four.'], 'b')];
    const stream = sse(...a.flatMap((event, index) => [event, b[index]]), ...ending('stop'));
    expect((await read(stream)).answer).toBe('One two.\n\nThree four.');
  });
});

it("refuses AI SDK 4's data stream, with its header or without", async () => {
  expect((await read(lines('0:"You "', '0:"have"'), { api: 'ai-sdk' })).error).toContain('AI SDK 4');
});
