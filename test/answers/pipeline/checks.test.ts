import { describe, expect, it } from 'vitest';
import { call, printing } from './calls.js';
import { serve } from './server.js';
import { read, sample, sse } from './streams.js';

const ANSWER = 'Books can be borrowed for 21 days.';

const tokens = (...pieces) => sse(...pieces.map((token) => ({ token })));
const inChat = (content) => ({ choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] });

it.each([
  ['an end mark as a token', tokens('It', ' is', ' so.', '[DONE]')],
  [
    'reasoning under a type of its own',
    sse({ response_type: 'thinking', token: 'Hmm.' }, { response_type: 'answer', token: 'It is so.' }),
  ],
])('leaves out %s', async (_, sent) => {
  expect((await read(sent, { reply: { answer: 'token' } })).answer).toBe('It is so.');
});

it.each([
  [
    'commands among its tokens',
    tokens('[stream_start]', 'It', ' is', ' so.'),
    { answer: 'token' },
    'has [stream_start] within',
  ],
  [
    'titles as its passages',
    { answer: ANSWER, sources: ['Loans • Books', 'Renewals'] },
    { passages: 'sources' },
    'only names',
  ],
  ['scores as its passages', { answer: ANSWER, hits: [0.9, 0.8] }, { passages: 'hits' }, 'only names'],
  ['chunk ids as its passages', { answer: ANSWER, hits: ['web_v2.1_doc_5#2_16'] }, { passages: 'hits' }, 'only names'],
  [
    'a whole reply as its text',
    inChat(JSON.stringify({ answer: ANSWER, sources: [] })),
    undefined,
    'answer: "choices[].message.content.answer"',
  ],
])('stops for a reply with %s', async (_, sent, reply, problem) => {
  expect((await read(sent, { reply })).error).toContain(problem);
});

describe.each([
  ['a URL', (reply) => read(reply)],
  ['a command', async (reply) => (await call(printing({ id: 'a', ...reply }))).replies.get('a')],
  ['a function', async (reply) => (await call({ function: () => reply })).replies.get('a')],
])('the reply of %s', (_, replyTo) => {
  it.each(['ok', 'None', {}, { code: 0 }])('has no error when its error is %j', async (error) => {
    expect((await replyTo({ answer: ANSWER, error })).answer).toBe(ANSWER);
  });

  it.each([
    [{ answer: 'Sorry.', success: false, message: 'Index closed' }, 'Index closed'],
    [{ answer: '**ERROR**: Index closed' }, 'Index closed'],
    [{ answer: '<think>Let me see' }, 'its reasoning and no answer'],
    [{ answer: ANSWER, passages: ['loans.pdf', 'https://library.example/loans'] }, 'only names or links'],
    [{ answer: ANSWER, passages: [{ text: ANSWER, start: 0, end: 34 }] }, 'pieces of its own answer'],
    [{ answer: ANSWER, sources: [{ text: 'A loan lasts for three weeks.' }] }, 'no "passages"'],
  ])('is an error as %j', async (reply, problem) => {
    expect((await replyTo(reply)).error).toContain(problem);
  });

  it.each([
    [{ sources: [] }, []],
    [{ source_documents: [] }, []],
    [{ prompt_filter_results: [], tags: [] }, undefined],
  ])('with %j has the passages %j', async (fields, passages) => {
    const reply = await replyTo({ answer: ANSWER, ...fields });
    expect([reply.ok, reply.passages]).toEqual([true, passages]);
  });

  it('is judged without its reasoning, and with JSON within JSON as words', async () => {
    const passages = [JSON.stringify({ hit: JSON.stringify({ note: 'Книги' }) }).replace('К', '\\\\u041a')];
    expect(await replyTo({ answer: `<think>It may be 90.</think>${ANSWER}`, passages })).toMatchObject({
      answer: ANSWER,
      passages: [{ text: expect.stringContaining('Книги') }],
    });
  });
});

describe('citations that have no references', () => {
  const mapped = (passages) => read(sample('no-references.json'), { reply: { answer: 'output.text', passages } });

  it('mean that nothing was retrieved', async () => {
    expect((await mapped('citations[].retrievedReferences')).passages).toEqual([]);
  });

  it('never have the pieces of the answer accepted or advised as passages', async () => {
    expect((await mapped('citations[].generatedResponsePart.textResponsePart')).error).toContain(
      'would support itself',
    );
    const { url } = await serve(({ send }) => send(sample('no-references.json')));
    const { texts } = await call({ url, body: { q: '{{query}}' } }, [{ id: 'a', query: 'How long?', k: 3 }]);
    expect(texts.a).toContain('reply: {answer: output.text, passages: PATH}');
  });
});

it('takes a stream whose code is 500 for an error, with its message', async () => {
  const reply = { answer: 'data.answer', passages: 'data.reference.chunks' };
  expect((await read(sample('code-500.sse'), { reply })).error).toContain('reported an error: search index is closed');
});

it('lets the answer stand after a tool has failed, and beside a record that was cancelled', async () => {
  const stream = sse({ type: 'tool_result', error: 'Timeout' }, { answer: ANSWER });
  expect((await read(stream)).answer).toBe(ANSWER);
  const order = { answer: ANSWER, data: { order: 7, status: 'cancelled' } };
  expect((await read(order, { reply: { passages: 'data' } })).answer).toBe(ANSWER);
});

it("never takes the user's own words, or the answer's deltas, for passages", async () => {
  const chat = { messages: [{ content: 'about a' }, { content: ANSWER }] };
  const reply = { answer: 'messages[-1].content', passages: 'messages[0].content' };
  expect((await read(chat, { reply })).error).toContain('the conversation itself');
  const deltas = sse(...ANSWER.split(/(?= )/).map((text) => ({ type: 'chunk', text })));
  expect((await read(deltas, { reply: { answer: 'text', passages: 'chunk.text' } })).error).toContain('support itself');
});
