import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  CALL,
  caseOf,
  gist,
  gistOf,
  json,
  lines,
  PLAIN,
  POLICY,
  QUESTION,
  read,
  system,
  TIME,
  user,
  whyNot,
} from '../exports.js';

const ASKED = [user(QUESTION), CALL, { role: 'tool', tool_call_id: 'c', content: POLICY }];
const COMPLETION = {
  id: 'r1',
  created: Date.parse(TIME) / 1000,
  model: 'small-2',
  choices: [{ message: assistant(ANSWER) }],
};
const ROW = { question: QUESTION, contexts: [POLICY], answer: ANSWER };

describe('a chat log', () => {
  const document = { type: 'document', source: { type: 'text', data: POLICY } };
  const search = { type: 'file_search_call', results: [{ file_id: 'f', text: POLICY }] };

  it.each([
    ['a request and its response', { request: { messages: ASKED }, response: COMPLETION }],
    ['bodies kept as text', { request: { body: json({ messages: ASKED }) }, response: { body: json(COMPLETION) } }],
    ['a conversation under any key', { transcript: [...ASKED, assistant(ANSWER)] }],
    [
      "Azure AI's conversation",
      { conversation: { messages: [user(QUESTION), { ...assistant(ANSWER), context: POLICY }] } },
    ],
    ['a bare list of messages', [...ASKED, assistant(ANSWER)]],
    ['a conversation that ends with thanks', { messages: [...ASKED, assistant(ANSWER), user('Thanks!')] }],
    [
      "Anthropic's document blocks",
      {
        request: { messages: [user([document, { type: 'text', text: QUESTION }])] },
        response: assistant([{ type: 'text', text: ANSWER }]),
      },
    ],
    ["OpenAI's file search", { request: { input: QUESTION }, response: { output: [search, assistant(ANSWER)] } }],
    [
      "Gemini's request",
      {
        request: {
          systemInstruction: { parts: [{ text: `Context:\n${POLICY}` }] },
          contents: [{ role: 'user', parts: [{ text: QUESTION }] }],
        },
        response: { candidates: [{ content: { role: 'model', parts: [{ text: ANSWER }] } }] },
      },
    ],
    ['documents beside the messages', { messages: [user(QUESTION)], response: ANSWER, documents: [POLICY] }],
    [
      'context in the system prompt',
      { messages: [system(`Be brief.\n\nContext:\n${POLICY}`), user(QUESTION)], response: ANSWER },
    ],
    [
      'context in the question',
      { messages: [user(`<context>${POLICY}</context>\nQuestion: ${QUESTION}`)], response: ANSWER },
    ],
  ])('is read from %s', async (_, record) => {
    expect(await gistOf([record])).toEqual(PLAIN);
    expect((await read({ 'a.json': record })).cases.map(gist)).toEqual([PLAIN]);
  });

  it('takes its id, time and model from the response', async () => {
    const { trace } = await caseOf([{ request: { model: 'small', messages: ASKED }, response: COMPLETION }]);
    expect(trace).toMatchObject({ id: 'r1', time: TIME, model: 'small-2' });
  });

  it('is judged by its last answer, with the evidence of earlier turns in its history', async () => {
    const first = [system('Be brief.'), ...ASKED, assistant(ANSWER)];
    const last = await caseOf([{ messages: [...first, user('Working days?'), assistant('Yes.')] }]);
    expect(gist(last)).toEqual({ query: 'Working days?', passages: [], answer: 'Yes.' });
    expect(last.history).toMatchObject([user(QUESTION), { ...assistant(ANSWER), passages: [{ text: POLICY }] }]);
  });
});

describe('a flat row', () => {
  it.each([
    ["faithgate's names", PLAIN],
    ["Ragas's names", { user_input: QUESTION, retrieved_contexts: [POLICY], response: ANSWER }],
    ["DeepEval's names", { input: QUESTION, retrieval_context: [POLICY], actual_output: ANSWER, logs: ['ok'] }],
    ['an input and an output', { input: QUESTION, context: POLICY, output: ANSWER }],
    ['a nested input and output', { input: { question: QUESTION }, output: { answer: ANSWER, documents: [POLICY] } }],
    ["a golden file's list", { cases: [PLAIN] }],
  ])('is read with %s', async (_, record) => {
    expect(await gistOf([record])).toEqual(PLAIN);
  });

  it('is one of several answers in a conversation', async () => {
    const rows = [ANSWER, 'Five days.'].map((answer) => ({ ...ROW, conversation_id: 'c1', answer }));
    expect((await read({ 'a.jsonl': lines(rows) })).cases).toHaveLength(2);
  });

  it('is read once when it is repeated, with a note', async () => {
    const { cases, notes } = await read({
      'a.jsonl': lines([
        { ...ROW, id: 1, contexts: [] },
        { ...ROW, id: 1 },
      ]),
    });
    expect([cases.map(gist), notes]).toEqual([
      [PLAIN],
      [expect.stringMatching(/^1 sampled trace came in several rows/)],
    ]);
  });

  it('keeps file:// as text', async () => {
    const contexts = ['file://export.jsonl', POLICY];
    expect((await gistOf([{ ...ROW, contexts }])).passages).toEqual(contexts);
  });

  it('retrieved nothing only when it says so', async () => {
    expect((await gistOf([{ ...ROW, contexts: [] }])).passages).toEqual([]);
  });

  it.each([
    ['no evidence', { contexts: undefined }],
    ['no evidence', { contexts: null }],
    ['no evidence', { contexts: '' }],
    ['no evidence', { contexts: 'N/A', tags: [] }],
    ['no evidence', { contexts: {} }],
    ['no evidence', { contexts: undefined, context: { user_id: 7, locale: 'en' } }],
    ['evidence not captured', { contexts: [''] }],
    ['evidence not captured', { contexts: ['[REDACTED]'] }],
    ['unreadable row', { contexts: [{ id: 'd1', score: 0.5 }] }],
    ['no answer', { answer: ' ' }],
    ['content not captured', { answer: '[REDACTED]' }],
    ['the request failed', { answer: null, error: 'Timed out' }],
    ['unknown format', { question: undefined }],
  ])('is skipped for %s with %j', async (reason, change) => {
    expect(await whyNot([{ ...ROW, ...change }])).toBe(reason);
  });

  it.each([
    '2026-03-01 09:00:00',
    '2026-03-01T10:00:00+01:00',
    '2026-03-01 09:00:00,000',
    '2026/03/01 09:00',
    '2026-03-01 09:00:00 +0000 UTC',
    'Sun, 01 Mar 2026 09:00:00 GMT',
    1772355600,
    1772355600000,
    1772355600000000,
    '1772355600000000000',
  ])('may write its time as %s', async (timestamp) => {
    expect((await caseOf([{ ...ROW, timestamp }])).trace.time).toBe(TIME);
  });

  it('has no time where day and month could be swapped', async () => {
    expect((await caseOf([{ ...ROW, timestamp: '03/01/2026 09:00' }])).trace.time).toBeNull();
  });
});

describe("an app's own log", () => {
  it.each([
    { Timestamp: TIME, 'Trace ID': 'a', Model: 'small', Release: '2' },
    { date: '2026-03-01', time: '09:00', traceId: 'a', metadata: { model: 'small', release: '2' } },
    { time: 1.2, created_at: { $date: TIME }, id: 'a', model: 'small', release: '2', public: true },
    { ts: 20260301090000, trace_id: 'a', span_id: 'b', name: 'chat', model: 'small', release: '2', attributes: {} },
  ])('is placed by %j', async (columns) => {
    const { trace } = await caseOf([{ ...PLAIN, ...columns }], { attributes: ['release'] });
    expect(trace).toEqual({ id: 'a', time: TIME, model: 'small', attributes: { release: '2' } });
  });

  it('has an answer for each response in a conversation', async () => {
    const turn = (question) => ({
      conversation_id: 'c',
      request: { messages: [user(`<context>${POLICY}</context>${question}`)] },
      response: { choices: [{ message: assistant(ANSWER) }] },
    });
    expect((await read({ 'a.jsonl': lines([turn('One?'), turn('Two?')]) })).cases).toHaveLength(2);
  });

  it('can number its rows anew in each file', async () => {
    const files = { 'a.jsonl': lines([{ ...PLAIN, id: 1 }]), 'b.jsonl': lines([{ ...PLAIN, id: 1, answer: 'Nine.' }]) };
    expect((await read(files)).cases).toHaveLength(2);
  });

  it('has no evidence when it lists only ids', async () => {
    expect(await whyNot([{ ...PLAIN, passages: ['doc-1', 'doc-2'] }])).toBe('evidence not captured');
  });
});
