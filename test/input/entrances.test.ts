// One table of inputs, through a golden file, an endpoint's reply and a trace.
import { describe, expect, it } from 'vitest';
import { call } from '../answers/pipeline/calls.js';
import { serve } from '../answers/pipeline/server.js';
import { jsonl, load } from '../golden/loading.js';
import { ANSWER, caseOf, json, llm, POLICY, QUESTION, retriever, span, step } from '../traces/exports.js';

const parts = (passages) => passages?.map(({ id, text, metadata }) => ({ id, text, metadata }));

/** Each entrance reads the same record, with the same path to its passages. */
const ENTRANCES = {
  async golden(record, path) {
    const files = { 'a.jsonl': jsonl({ query: QUESTION, answer: ANSWER, ...record }) };
    const [{ passages, answers }] = (await load(files, { fields: { passages: path } })).cases;
    return { passages: parts(passages), answer: answers.get('recorded') };
  },
  async reply(record, path) {
    const { url } = await serve(({ response }) => response.end(json({ answer: ANSWER, ...record })));
    const { passages, answer } = (await call({ url, reply: { passages: path } })).replies.get('a');
    return { passages: parts(passages), answer };
  },
  async trace({ answer = ANSWER, ...record }, path) {
    const spans = [
      span(1, step('CHAIN', QUESTION, answer)),
      span(2, retriever(record), { name: 'search' }),
      span(3, llm(answer)),
    ];
    const { passages, answers } = await caseOf(spans, { fields: { passages: `search.output.${path}` } });
    return { passages: parts(passages), answer: answers.get('recorded') };
  },
  async row(record, path) {
    const { passages, answers } = await caseOf([{ query: QUESTION, answer: ANSWER, ...record }], {
      fields: { passages: path },
    });
    return { passages: parts(passages), answer: answers.get('recorded') };
  },
};

const passage = (id, metadata = undefined, text = POLICY) => ({ id, text, metadata });
const VECTOR = Array(16).fill(0.1234);

/** An object, the passage that it is, and what a golden file has always made of it, where that differs. */
const PASSAGES = [
  [POLICY, passage('P1')],
  [{ id: 7, text: POLICY, score: 0.8, embedding: VECTOR }, passage('7')],
  [{ page_content: POLICY, metadata: { source: 'a.md', tags: ['x', 'y'] } }, passage('a.md', { tags: 'x, y' })],
  [{ content: { text: POLICY }, location: { s3Location: { uri: 's3://a' } } }, passage('s3://a')],
  [{ order: 'A7', total: 12 }, passage('P1', undefined, '{"order":"A7","total":12}')],
  [{ chunk_id: 'c9', text: POLICY }, passage('c9', { chunk_id: 'c9' }), { id: 'P1' }],
  [{ node: { id_: 'n1', text: POLICY }, score: 0.8 }, passage('n1'), 'as a record'],
  [{ _id: 'r1', _source: { text: POLICY } }, passage('r1'), 'as a record'],
  [{ url: 'https://a', snippet: POLICY }, passage('https://a', { url: 'https://a' }), 'as a record'],
  [{ id: 'v1', score: 0.8, metadata: { text: POLICY } }, passage('v1'), 'as a record'],
];

const PATHS = [
  [{ out: { hits: [{ body: POLICY }] } }, 'out.hits[].body'],
  [{ out: { hits: [{ body: POLICY }] } }, 'out.hits[*].body'],
  [{ out: { hits: [{ body: 'No.' }, { body: POLICY }] } }, 'out.hits[-1].body'],
  [{ pairs: [[POLICY, 0.8]] }, 'pairs[][0]'],
  [{ steps: [[{ tool: 'search' }, POLICY]] }, 'steps[][1]'],
  [{ Out: { 'Search Hits': [POLICY] } }, 'out.search_hits'],
  [{ 'out.hits': [{ body: POLICY }] }, 'out.hits.body'],
  [{ 'hits.0.body': POLICY }, 'hits[].body'],
  [{ out: json({ hits: [POLICY] }) }, 'out.hits'],
  [{ out: `{'hits': array(['${POLICY}'], dtype=object), 'more': None}` }, 'out.hits'],
  [{ hit_1: POLICY, hit_2: '' }, 'hit_*'],
];

describe.each(Object.entries(ENTRANCES))('a %s', (name, read) => {
  it.each(PASSAGES)('reads the passage %j', async (written, expected, ...[released]) => {
    const asRecord = { text: json(written), id: expect.any(String), metadata: undefined };
    const inGolden = released === 'as a record' ? asRecord : released;
    const { passages } = await read({ hits: [written] }, 'hits');
    expect(passages).toEqual([{ ...(expected as object), ...(name === 'golden' && (inGolden as object)) }]);
  });

  it.each(PATHS)('follows a path in %j: %s', async (record, path) => {
    expect((await read(record, path)).passages).toEqual([passage('P1')]);
  });

  it('takes lists that are all empty for an empty retrieval', async () => {
    expect((await read({ groups: [{ hits: [] }] }, 'groups[].hits')).passages).toEqual([]);
  });

  it('leaves reasoning out of the answer', async () => {
    expect((await read({ hits: [POLICY], answer: `<think>Ten?</think>\n${ANSWER}` }, 'hits')).answer).toBe(ANSWER);
  });

  it('reads JSON within JSON as its words', async () => {
    const { passages } = await read(
      { hits: [{ id: 'a', text: json({ result: '{"note": "\\u0442\\u0440\\u0438"}' }) }] },
      'hits',
    );
    expect(passages[0].text).toBe('{"result":{"note":"три"}}');
  });
});
