import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  at,
  caseOf,
  gist,
  gistOf,
  lines,
  PLAIN,
  POLICY,
  QUESTION,
  read,
  retriever,
  span,
  spanId,
  step,
  system,
  TRACE_ID,
  user,
} from './exports.js';

const audit = (records, options = {}) => read({ 'a.jsonl': lines(records) }, options);
const ids = ({ cases }) => cases.map(({ id }) => id);
const questions = ({ cases }) => cases.map(({ query }) => query).sort();

describe("exchanges that share a conversation's id", () => {
  const rows = Array.from({ length: 100 }, (_, n) => ({ ...PLAIN, id: `chat-${n % 20}`, query: `Question ${n}?` }));

  it('are counted, sampled and judged one by one, and link to that id', async () => {
    const all = await audit(rows);
    expect([all.traces, new Set(ids(all)).size, new Set(all.cases.map(({ trace }) => trace.id)).size]).toEqual([
      100, 100, 20,
    ]);
    const some = await audit(rows, { sample: 30 });
    expect([some.traces, ids(some)]).toEqual([100, ids(all).slice(0, 30)]);
  });

  it('have the same ids in any order, with copies, and in shards', async () => {
    const all = ids(await audit(rows));
    expect(ids(await audit([...rows.toReversed(), ...rows]))).toEqual(all);
    const shards = await Promise.all([1, 2].map((index) => audit(rows, { shard: { index, count: 2 } })));
    expect(shards.flatMap(ids).sort()).toEqual(all.sort());
  });

  it('leave other ids as they are', async () => {
    const own = { ...PLAIN, id: 'alone' };
    expect(ids(await audit([...rows, own, { ...own, rating: 5 }])).filter((id) => id.startsWith('alone'))).toEqual([
      'alone',
    ]);
  });

  it('are told apart in columns that fields names', async () => {
    const named = rows.map(({ id, query, answer, passages }) => ({ id, frage: query, antwort: answer, passages }));
    expect((await audit(named, { fields: { query: 'frage', answer: 'antwort' } })).traces).toBe(100);
  });

  it('are each read from a conversation that is logged again after every message', async () => {
    const messages = [system(`Context:\n${POLICY}`), user('One?'), assistant(ANSWER), user('Two?'), assistant(ANSWER)];
    const copies = [3, 4, 5].map((length) => ({ conversation_id: 'c', messages: messages.slice(0, length) }));
    expect(questions(await audit(copies))).toEqual(['One?', 'Two?']);
  });

  describe('as the roots of one trace', () => {
    const exchange = (number, query, document, answer = ANSWER) => [
      span(number, step('CHAIN', query, answer), { parent_id: null, end_time: at(number + 2) }),
      span(number + 1, retriever([document]), { parent_id: spanId(number) }),
    ];

    it('each have their own evidence', async () => {
      const { cases, traces, examined } = await audit([
        ...exchange(2, QUESTION, POLICY),
        ...exchange(6, 'Gifts?', 'Gifts are wrapped.'),
      ]);
      expect([traces, examined, cases.map(gist)]).toEqual([
        2,
        2,
        [PLAIN, { ...PLAIN, query: 'Gifts?', passages: ['Gifts are wrapped.'] }],
      ]);
      expect(cases.map(({ trace }) => trace.id)).toEqual([TRACE_ID, TRACE_ID]);
    });

    it("are one when the second is given the first's words", async () => {
      const steps = [
        ...exchange(2, QUESTION, POLICY, 'A first draft.'),
        ...exchange(6, 'Check this: A first draft.', POLICY),
      ];
      expect((await audit(steps)).traces).toBe(1);
    });
  });
});

describe('rows with the same question and answer, and one passage each', () => {
  const OTHER = 'Gifts are wrapped for free.';
  const pair = (first = {}, second = {}) => [
    { ...PLAIN, ...first },
    { ...PLAIN, passages: [OTHER], ...second },
  ];

  it.each([
    ['one id', { id: 'a' }, { id: 'a' }],
    ['no ids', {}, {}],
    ['numbered rows of one moment', { id: 1, time: at(0) }, { id: 2, time: at(0) }],
  ])('are one case with %s', async (_, first, second) => {
    expect((await caseOf(pair(first, second))).passages).toEqual([
      { id: 'P1', text: POLICY },
      { id: 'P2', text: OTHER },
    ]);
  });

  it('are one case with other rows between them', async () => {
    const { traces } = await audit(pair().flatMap((row) => [row, { ...row, query: 'And gifts?' }]));
    expect(traces).toBe(2);
  });

  it.each([
    ['other times', { time: at(0) }, { time: at(600) }],
    ['other requests', { request_id: 'a' }, { request_id: 'b' }],
  ])('stay two at %s', async (_, first, second) => {
    expect((await audit(pair(first, second))).traces).toBe(2);
  });

  it('are one passage when they are copies', async () => {
    expect(await gistOf([PLAIN, PLAIN])).toEqual(PLAIN);
  });
});
