import { expect, it } from 'vitest';
import { call } from './calls.js';
import { serve } from './server.js';

const HITS = [
  { ref: 'returns.md', snippet: 'Returns take 30 days.', sim: 0.9 },
  { ref: 7, snippet: 'Shipping is free.', sim: 0.4 },
];

async function read(hits, passages = 'hits[].snippet') {
  const { url } = await serve(({ response }) => response.end(JSON.stringify({ answer: 'In 30 days.', hits })));
  return (await call({ url, reply: { passages, passage_ids: 'hits[].ref' } })).replies.get('a');
}

it("names texts by the endpoint's own key, and leaves the hit's other fields out", async () => {
  expect((await read(HITS)).passages).toEqual([
    { id: 'returns.md', text: 'Returns take 30 days.' },
    { id: '7', text: 'Shipping is free.' },
  ]);
});

it("outranks an object's id, and keeps its metadata", async () => {
  const { passages } = await read(
    [{ ref: 'returns.md', doc: { id: 'x1', title: 'Returns', text: 'Hi.' } }],
    'hits[].doc',
  );
  expect(passages).toEqual([{ id: 'returns.md', text: 'Hi.', metadata: { title: 'Returns' } }]);
});

it('takes no hits for an empty retrieval', async () => {
  expect((await read([])).passages).toEqual([]);
});

it('does not guess which passage lacks its id', async () => {
  expect((await read([{ snippet: 'Hello.' }, HITS[0]])).error).toContain(
    'returned 2 passages and 1 id at "passage_ids"',
  );
});
