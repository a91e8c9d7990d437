import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkWhole } from '../../../src/answers/pipeline/url/endings.js';
import { readEvents } from '../../../src/answers/pipeline/url/events.js';
import { textAt } from '../../../src/answers/pipeline/url/stream-text.js';
import { read, sample, sse } from './streams.js';

const ANSWER = 'Refunds take 10 days. Exchanges are free.';
const DELTAS = ANSWER.split(/(?= )/);
const eventsOf = (events) => readEvents(sse(...events.map((each) => (each.length ? { text: each } : each))), '');
const textOf = (...events) => textAt(eventsOf(events), 'text');
const deltas = (more) => DELTAS.map((text) => ({ text, ...more }));

describe('the text of a stream in no known dialect', () => {
  it.each([
    ['deltas', DELTAS],
    ['deltas and then all of it, twice', [...DELTAS, ANSWER, ANSWER]],
    ['snapshots that trim a space', ['Refunds ', 'Refunds take 10 days. ', 'Refunds take 10 days.', ANSWER]],
    ['snapshots with a cursor', ['▌', 'Refunds▌', 'Refunds take 10 da▌', ANSWER]],
    ['snapshots whose last is edited', ['Refunds', 'Refunds take 10', ANSWER.replace('are', 'come'), ANSWER]],
    ['deltas and a final text without their markers', [...DELTAS, ' [doc1]', ANSWER]],
    ['deltas and a final event of another kind', [...deltas({ type: 'token' }), { type: 'final', text: ANSWER }]],
    ['deltas after reasoning', [{ type: 'reasoning', text: 'Hmm.' }, ...deltas({ type: 'token' })]],
    ['deltas that each have an id', DELTAS.map((text, index) => ({ text, id: `e-${index}` }))],
  ])('is read once from %s', (_, events) => expect(textOf(...events)).toBe(ANSWER));

  it.each([
    [['I', ' Is']],
    [['$', '5']],
    [['Books can be borrowed for 21 days. ', 'Books can be renewed for 21 days.']],
    [['退款', '需要', '十天', '。']],
  ])('has %j appended', (pieces) => expect(textOf(...pieces)).toBe(pieces.join('')));

  it('is the same however it is cut into three or more deltas, or into snapshots', () => {
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: ANSWER.length - 1 }), { minLength: 2 });
    fc.assert(
      fc.property(cuts, (unsorted) => {
        const ends = [...unsorted.sort((a, b) => a - b), ANSWER.length];
        const pieces = ends.map((end, index) => ANSWER.slice(ends[index - 1] ?? 0, end));
        const snapshots = ends.map((end) => ANSWER.slice(0, end));
        expect([textOf(...pieces), textOf(...pieces, ANSWER), textOf(...snapshots)]).toEqual([ANSWER, ANSWER, ANSWER]);
      }),
      { seed: 1 },
    );
  });

  it.each([
    [[{ type: 'status', text: 'Searching' }, ...deltas({ type: 'token' })], /\(status, token\).*"token.text"/],
    [[{ node: 'rewrite', text: 'refund time' }, ...deltas({ node: 'answer' })], /node: rewrite, answer/],
    [[{ role: 'user', text: 'How long?' }, ...deltas({ role: 'assistant' })], /role: user, assistant/],
    [['Searching the index', 'Refunds take 10 days.', ANSWER], /starts again/],
    [['First I rewrite ', 'the question into ', 'some better words ', 'for a search. ', ...DELTAS, ANSWER], /again/],
  ])('is refused when several texts are left (%#)', (events, message) => {
    expect(() => textOf(...events)).toThrow(message);
  });
});

it.each([
  [{ data: { chunk: { response_metadata: { finish_reason: 'length' } } } }],
  [{ messageStop: { stopReason: 'guardrail_intervened' } }],
  [{ is_final: false }],
  [{ status: 'cancelled' }],
  [{ truncated: true }],
  [{ type: 'TEXT_MESSAGE_START' }],
])('a stream that ends with %j is not whole', (last) => {
  expect(() => checkWhole(eventsOf([...DELTAS, last]))).toThrow(/complete|cut its answer off/);
});

describe('a sample', () => {
  it('of snapshots whose last has citation markers is that last text', async () => {
    const reply = { answer: 'data.answer', passages: 'data.reference.chunks' };
    expect((await read(sample('snapshots-then-markers.sse'), { reply })).answer).toBe(
      'Books can be borrowed for 21 days [1]. A loan can be renewed twice online [2].',
    );
  });

  it('of two runs of a model is refused, with their names', async () => {
    const reply = { answer: 'data.chunk.content', passages: 'data.output' };
    for (const settings of [{}, { reply }]) {
      expect((await read(sample('two-model-runs.sse'), settings)).error).toContain('run_id: run-a, run-c');
    }
  });
});

it("never takes a model's output for a passage because it has the retriever's key", async () => {
  const ended = (event, output) => ({ event, data: { output } });
  const stream = sse(ended('on_retriever_end', ['Refunds take 5 days.']), ended('on_llm_end', 'A draft of it.'), {
    answer: ANSWER,
  });
  expect((await read(stream, { reply: { passages: 'data.output' } })).error).toContain('on_retriever_end, on_llm_end');
  expect((await read(stream, { reply: { passages: 'on_retriever_end.data.output' } })).passages).toHaveLength(1);
});
