import { describe, expect, it } from 'vitest';
import { casesIn } from './loading.js';

const idsOf = async (cases) => (await casesIn({ 'a.json': cases })).map(({ id }) => id);

describe('a derived id', () => {
  it('is a slug of the query and a short hash', async () => {
    const queries = ['What’s the café’s refund policy for damaged goods?', '退款政策是什么？', '???'];
    expect(await idsOf(queries.map((query) => ({ query })))).toEqual([
      expect.stringMatching(/^whats-the-cafes-refund-policy-[\da-f]{6}$/),
      expect.stringMatching(/^退款政策是什么-[\da-f]{6}$/),
      expect.stringMatching(/^case-[\da-f]{6}$/),
    ]);
  });

  it('stays when the answer, a passage, a tag or the file changes', async () => {
    const [moved] = await casesIn({ 'b.yaml': '- {query: q, passages: new, answer: new, tags: [t]}' });
    expect(await idsOf([{ query: 'q', passages: ['old'], answer: 'old' }])).toEqual([moved.id]);
  });

  it('stays when the query is rewrapped or its quotes are curled', async () => {
    expect(await idsOf([{ query: 'What’s\nnew? ' }])).toEqual(await idsOf([{ query: "What's new?" }]));
  });

  it.each([
    ['passages', [{ passages: ['a'] }, { passages: ['b'] }]],
    ['tags', [{ tags: ['a'] }, { tags: ['b'] }]],
    ['answers', [{ answer: 'a' }, { answer: 'b' }, { answer: 'c' }]],
  ])('survives the reordering of twins that differ in their %s', async (_, extras) => {
    const twins = extras.map((extra) => ({ query: 'q', ...extra }));
    const ids = await idsOf(twins);
    expect(new Set(ids).size).toBe(twins.length);
    expect(await idsOf(twins.toReversed())).toEqual(ids.toReversed());
  });

  it('does not follow the answers of twins', async () => {
    const twins = (first, second) => [
      { query: 'q', passages: ['a'], answer: first },
      { query: 'q', passages: ['b'], answer: second },
    ];
    expect(await idsOf(twins('x', 'y'))).toEqual(await idsOf(twins('z', 'w')));
  });

  it("stays when a passage is edited and the passages' ids tell the twins apart", async () => {
    const twins = (text) => ['a.md', 'b.md'].map((id) => ({ query: 'q', passages: [{ id, text: id + text }] }));
    expect(await idsOf(twins('old'))).toEqual(await idsOf(twins('new')));
  });

  it('does not depend on the order of files', async () => {
    const files = { 'a.json': [{ query: 'q' }], 'b.json': [{ query: 'q' }] };
    const [first, second] = await casesIn(files);
    expect(first.id).not.toBe(second.id);
    expect(await casesIn(files, { golden: ['b.json', 'a.json'] })).toEqual([second, first]);
  });

  it('is unique among many copies and look-alikes, and beside a written id', async () => {
    const [id] = await idsOf([{ query: 'q' }]);
    const copies = Array.from({ length: 10_000 }, () => ({ query: 'again' }));
    expect(new Set(await idsOf([{ id, query: 'other' }, { query: 'q' }, ...copies])).size).toBe(10_002);
  });
});
