import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { call, requestsFor } from './calls.js';
import { serve } from './server.js';
import { lines, read, sse } from './streams.js';

const ANSWER = 'You have 30 days [1].';
const PIECES = ['You have ', '30', ' days ', '[1]', '.'];
const TEXT = 'Returns are accepted within 30 days of the delivery.';
const DOCUMENT = { page_content: TEXT, metadata: { source: 'policy.md' }, type: 'Document' };
const body = { q: '{{query}}' };

const many = (amount) => requestsFor(...Array.from({ length: amount }, (_, index) => `c${index}`));

const chunk = (delta, finish_reason = null) => ({ id: 'chatcmpl-1', choices: [{ index: 0, delta, finish_reason }] });
const chunks = [{ choices: [] }, chunk({ role: 'assistant' }), ...PIECES.map((content) => chunk({ content }))];
const completion = (message, finish_reason = 'stop') => ({ id: 'chatcmpl-1', choices: [{ message, finish_reason }] });
const typed = (type, fields) => [type, { type, ...fields }];
const anthropicEvents = [
  typed('message_start', { message: { role: 'assistant', content: [], stop_reason: null } }),
  typed('content_block_delta', { delta: { type: 'thinking_delta', thinking: 'Hmm.' } }),
  ...PIECES.map((text) => typed('content_block_delta', { delta: { type: 'text_delta', text } })),
];

describe('a reply that needs no paths', () => {
  it.each([
    ['OpenAI', completion({ content: ANSWER })],
    ['an OpenAI refusal', completion({ content: null, refusal: ANSWER })],
    ['an OpenAI stream', sse(...chunks, chunk({}, 'stop'), '[DONE]')],
    [
      'Anthropic',
      { type: 'message', content: PIECES.map((text) => ({ type: 'text', text })), stop_reason: 'end_turn' },
    ],
    ['an Anthropic stream', sse(...anthropicEvents, typed('message_delta', { delta: { stop_reason: 'end_turn' } }))],
    ['a stream of answers', lines(...PIECES.map((answer) => ({ answer, error: false })))],
    ['a stream that repeats the text so far', lines({ answer: 'You' }, { answer: 'You have' }, { answer: ANSWER })],
    ['a stream that ends with all of its text', sse(...[...PIECES, ANSWER].map((answer) => ({ answer })))],
  ])('is read from %s', async (_, reply) => {
    expect(await read(reply)).toMatchObject({ answer: ANSWER });
  });

  it("has Azure OpenAI's citations as its passages", async () => {
    const reply = completion({ content: ANSWER, context: { citations: [{ content: TEXT, title: 'Policy' }] } });
    expect((await read(reply)).passages).toEqual([
      { id: 'P1', unnamed: true, text: TEXT, metadata: { title: 'Policy' } },
    ]);
  });

  it('is a bare list from a retriever', async () => {
    expect((await read([DOCUMENT], {}, { role: 'retrieve' })).passages).toEqual([{ id: 'policy.md', text: TEXT }]);
  });

  it('ends at [DONE], though the server holds the connection open', async () => {
    const { url } = await serve(({ response }) => response.write(sse(...chunks, '[DONE]')));
    expect((await call({ url, api: 'openai' })).texts.a).toBe(ANSWER);
  });
});

describe('a reply that does not fit', () => {
  const question = 'about a';
  it.each([
    ['LangServe', { output: { input: question, context: [DOCUMENT], answer: ANSWER }, metadata: { run_id: 'r-1' } }],
    [
      'a LangServe stream',
      sse(
        ['metadata', { run_id: 'r-1' }],
        ['data', { context: [DOCUMENT] }],
        ...PIECES.map((answer) => ['data', { answer }]),
        ['end', ''],
      ),
    ],
    [
      'LangGraph',
      {
        messages: [
          { type: 'human', content: question },
          { type: 'ai', content: ANSWER },
        ],
        documents: [DOCUMENT],
      },
    ],
    ['LlamaIndex', { response: ANSWER, source_nodes: [{ node: { text: TEXT }, score: 0.8 }] }],
    [
      'an envelope',
      { status: 'ok', data: { reply: ANSWER, sources: [{ title: 'The policy of the shop', content: TEXT }] } },
    ],
    ['one text of context', { result: ANSWER, context: TEXT }],
    ['OpenAI with sources', { ...completion({ content: ANSWER }), sources: [{ text: TEXT }] }],
    [
      'Ollama',
      lines(...PIECES.map((content) => ({ message: { role: 'assistant', content } })), { done: true, docs: [TEXT] }),
    ],
    [
      'typed events',
      sse({ type: 'status', content: 'Searching' }, ...PIECES.map((content) => ({ type: 'token', content })), {
        type: 'sources',
        data: [DOCUMENT],
      }),
    ],
    [
      'named events of plain text',
      sse(['sources', [DOCUMENT]], ...PIECES.map((piece) => ['token', piece]), ['sources', [DOCUMENT]]),
    ],
    ['events of quoted text', sse(...PIECES.map((piece) => JSON.stringify(piece)), { sources: [DOCUMENT] })],
  ])('gets a mapping that reads it, from %s', async (_, shape) => {
    const { error } = await read(shape);
    const suggested = load(/reply: \{.*?\}/.exec(error)[0]);
    const { answer, passages } = await read(shape, suggested);
    expect([answer, passages?.map(({ text }) => text)], error).toEqual([ANSWER, [TEXT]]);
  });

  it('is judged as plain text only when the settings say so', async () => {
    expect((await read('30 días 🙂')).error).toContain('text: "30 días 🙂"');
    expect((await read('30 días 🙂', { reply: { answer: 'text' } })).answer).toBe('30 días 🙂');
    expect((await read('<!DOCTYPE html>Sign in', { reply: { answer: 'text' } })).error).toContain('did not return');
  });

  it("gets a retriever's mapping too", async () => {
    const shape = { took: 3, hits: { hits: [{ _id: '1', _source: { content: TEXT } }] } };
    const { error } = await read(shape, {}, { role: 'retrieve' });
    expect(error).toContain('reply: {passages: hits.hits}');
    const reply = { passages: 'hits.hits' };
    expect((await read(shape, { reply }, { role: 'retrieve' })).passages[0].text).toBe(TEXT);
  });

  it('shows its keys, and spares the other cases', async () => {
    const { url, seen } = await serve(({ send }) => send({ data: { text: ANSWER }, took: 3, session_token: 'abc123' }));
    const { texts, warnings } = await call({ url }, many(100));
    expect([...new Set(Object.values(texts))]).toEqual([
      [
        `The pipeline "app" at ${url} replied with no "answer". Found:`,
        `  data.text: "${ANSWER}"`,
        '  took: "3"',
        '  session_token: "***"',
        'Check this line and put it in the config, or set "reply" to a JavaScript module:',
        '  reply: {answer: data.text}',
      ].join('\n'),
    ]);
    expect(seen).toHaveLength(4);
    expect(warnings).toEqual([expect.stringContaining('so it was not sent the remaining 96 cases')]);
  });

  it('asks for a body when the server rejects ours', async () => {
    const { url, seen } = await serve(({ send }) => send({ detail: [{ loc: ['body', 'question'] }] }, 422));
    expect((await call({ url }, many(50), { concurrency: 1 })).texts.c49).toMatch(/Set "body".*in the log/);
    expect(seen).toHaveLength(3);
  });

  it('stops nothing when a slower reply fits', async () => {
    const { url, seen } = await serve(({ id, send }) =>
      id === 'c0' ? setTimeout(send, 50, { answer: 'A' }) : send('Blocked', 400),
    );
    await call({ url }, many(12));
    expect(seen).toHaveLength(12);
  });
});

describe("the case's passages", () => {
  it('never stand in for a path that is wrong, unless the path is "none"', async () => {
    const shape = { answer: ANSWER, sources: [DOCUMENT] };
    expect((await read(shape, { reply: { passages: 'docs' } })).error).toContain('no passages at "docs"');
    expect(await read(shape, { reply: { passages: 'none' } })).toEqual({
      ok: true,
      answer: ANSWER,
      ms: expect.any(Number),
    });
  });

  it('never stand in for a case that retrieved nothing', async () => {
    const sources = { a: undefined, b: null, c: [], d: [DOCUMENT] };
    const { url } = await serve(({ id, send }) => send({ answer: ANSWER, sources: sources[id] }));
    const { replies } = await call({ url, reply: { passages: 'sources' } }, requestsFor('a', 'b', 'c', 'd'));
    expect([...replies.values()].map(({ passages }) => passages.length)).toEqual([0, 0, 0, 1]);
  });

  it("do not stand in for unread ones under faithgate's own protocol", async () => {
    const { url } = await serve(({ send }) => send({ answer: ANSWER, sources: [DOCUMENT] }));
    expect((await call({ url })).texts.a).toContain('reply: {passages: sources}');
  });
});

it.each([
  ['an OpenAI stream with no end', sse(...chunks), 'ended its stream before'],
  ['an Anthropic stream with no end', sse(...anthropicEvents), 'ended its stream before'],
  ['a token limit', completion({ content: 'You have' }, 'length'), 'cut its answer off (length)'],
  ['a call for a tool', completion({ content: 'One moment.' }, 'tool_calls'), 'stopped before its answer was complete'],
  ['an error in a stream', sse(...chunks, { error: { message: 'Overloaded' } }), 'reported an error: Overloaded'],
  ['an error event', sse({ answer: 'You' }, ['error', { status_code: 500, message: 'Boom' }]), 'an error: Boom'],
  ['half an event', sse({ answer: 'You' }, '{"answer": " ha'), 'cut short'],
  ['half a line', lines({ answer: 'You' }, '{"answer": " ha'), 'cut short'],
  ['a deep error', `${'{"error":'.repeat(10_000)}1${'}'.repeat(10_000)}`, 'nested more than 100 deep'],
])('never judges the answer in %s', async (_, reply, problem) => {
  const { url } = await serve(({ send }) => send(reply));
  expect((await call({ url, body })).replies.get('a').error).toContain(problem);
});

describe('a reply that is read by its own paths', () => {
  const token = (content, more = {}) => ({ message: { content }, done: false, ...more });
  const reply = { answer: 'message.content' };

  it.each([
    ['stops while it is not done', lines(token('You '), token('have')), 'ended its stream'],
    ['ends on an error status', sse(token('You '), { status: 'error' }), 'error'],
    [
      'runs out of tokens',
      lines(token('You '), token('', { done: true, done_reason: 'length' })),
      'cut its answer off',
    ],
    ['is incomplete', token('You ', { incomplete_details: { reason: 'max_output_tokens' } }), 'cut its answer off'],
    ['is cut by Gemini', token('You ', { candidates: [{ finishReason: 'MAX_TOKENS' }] }), 'cut its answer off'],
  ])('is an error when it %s', async (_, sent, error) => {
    expect((await read(sent, { reply })).error).toContain(error);
  });

  it('is whole when it ends on another event', async () => {
    const sent = lines(...PIECES.map((piece) => token(piece)), { usage: 5 });
    expect(await read(sent, { reply })).toMatchObject({ answer: ANSWER });
  });

  it.each([
    ['messages', false],
    ['messages[].content', false],
    ['messages[0].content', true],
    ['messages[].artifact', true],
  ])('never has the answer among its passages (%s)', async (passages, ok) => {
    const sent = { messages: [{ content: TEXT, artifact: TEXT }, { content: ANSWER }] };
    expect(await read(sent, { reply: { answer: 'messages[-1].content', passages } })).toMatchObject(
      ok ? { passages: [{ text: TEXT }] } : { error: expect.stringContaining('would support itself') },
    );
  });

  it.each(['file_id', 'document_name', 'fileName'])(
    'names a passage by its %s, which the judge sees too',
    async (key) => {
      const { passages } = await read({ answer: ANSWER, passages: [{ [key]: 'policy.md', text: TEXT }] });
      expect(passages).toEqual([{ id: 'policy.md', text: TEXT, metadata: { [key]: 'policy.md' } }]);
    },
  );

  it("retrieved nothing if it has an empty list of sources, unless the cases' own are asked for", async () => {
    const { url } = await serve(({ response }) => response.end(JSON.stringify({ answer: ANSWER, sources: [] })));
    const passagesWith = async (reply) => (await call({ url, body, reply })).replies.get('a').passages;
    expect([await passagesWith(undefined), await passagesWith({ passages: 'none' })]).toEqual([[], undefined]);
  });
});
