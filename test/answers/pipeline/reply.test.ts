import { describe, expect, it } from 'vitest';
import { readReply } from '../../../src/answers/pipeline/reply.js';

const read = (fields, role = 'answer') =>
  readReply(
    fields,
    { request: { query: 'How long?' }, ms: 12 },
    { role, name: role === 'answer' ? 'app' : 'retriever', redact: String, redactContent: String },
  );

describe("an answerer's reply", () => {
  it('tells passages left out from none found', () => {
    expect(read({ answer: 'A', passages: null, error: null })).toStrictEqual({ ok: true, answer: 'A', ms: 12 });
    expect(read({ answer: 'A', passages: [] }).passages).toEqual([]);
    expect(read({ answer: 'A', passages: '' }).passages).toEqual([]);
  });

  it('takes passages as one string, or a list of strings and objects', () => {
    expect(read({ answer: 'A', passages: 'Only' }).passages).toEqual([{ id: 'P1', text: 'Only', unnamed: true }]);
    const passages = ['One', { id: 0, text: 'Two', score: 0.4 }, { text: 'Three' }, { id: 'faq.md', text: 'Four' }];
    expect(read({ answer: 'A', passages }).passages).toEqual([
      { id: 'P1', text: 'One', unnamed: true },
      { id: '0', text: 'Two' },
      { id: 'P3', text: 'Three', unnamed: true },
      { id: 'faq.md', text: 'Four' },
    ]);
  });

  it("keeps a passage's metadata, without its score and its vector", () => {
    const passage = { page_content: 'One', score: 0.4, embedding: [0.1], metadata: { source: 'a.md', author: 'Ada' } };
    expect(read({ answer: 'A', passages: [passage] }).passages).toEqual([
      { id: 'a.md', text: 'One', metadata: { author: 'Ada' } },
    ]);
  });

  it('takes records and tool results as passages, in JSON', () => {
    const order = { order: 7, status: 'shipped', paid: true };
    const texts = (fields) => read({ answer: 'A', ...fields }).passages?.map(({ text }) => text);
    expect(texts({ passages: order })).toEqual([JSON.stringify(order)]);
    expect(texts({ passages: ['One'], tool_results: [order, { credit_score: 700 }] })).toEqual([
      'One',
      JSON.stringify(order),
      '{"credit_score":700}',
    ]);
    expect(texts({ tool_results: [] })).toBeUndefined();
  });

  const deep = JSON.parse(`${'{"cause":'.repeat(10_000)}1${'}'.repeat(10_000)}`);
  const long = 'x'.repeat(1_100_000);
  it.each([
    ['answer', { answer: long + long }, 'more than 2,000,000 characters'],
    ['answer and passages together', { answer: long, passages: [long] }, 'more than 2,000,000 characters'],
    ['metadata', { answer: long, passages: [{ text: 'One', title: long }] }, 'more than 2,000,000 characters'],
    ['list of passages', { answer: 'A', passages: Array(10_001).fill('') }, 'more than 10,000 passages'],
    ['error', { error: deep }, 'nested more than 100 deep'],
    ['record', { answer: 'A', passages: [deep] }, 'nested more than 100 deep'],
  ])('is an error when its %s is past the limits of a case', (_, fields, problem) => {
    expect(read(fields).error).toContain(problem);
  });

  it('takes a bare number for an answer', () => {
    expect(read({ answer: 0 }).answer).toBe('0');
  });

  it.each([
    [{ error: 'index offline' }, 'reported an error: index offline'],
    [{ answer: 'Partial', error: { message: 'cut off' } }, 'reported an error: cut off'],
    [{ error: { code: 7 } }, 'reported an error: {"code":7}'],
    [{}, 'replied with no "answer" (found: no fields).'],
    [{ answer: ' \n' }, 'returned an empty answer.'],
    [{ answer: null }, 'returned an empty answer.'],
    [{ answer: { text: 'A' } }, 'returned an "answer" that is not a string.'],
    [{ answer: 'A', passages: 3 }, 'returned "passages" that are neither a string nor a list.'],
    [{ answer: 'A', passages: ['One', null] }, 'returned a passage that is neither a string nor an object.'],
    [
      { answer: 'A', passages: [{ id: 'faq.md', score: 0.4 }] },
      'returned a passage with no "text" string (found: id, score).',
    ],
    [
      { answer: 'A', passages: [{ id: [], text: 'x' }] },
      'returned a passage whose "id" is neither a string nor a number.',
    ],
  ])('is an error as %j', (fields, problem) => {
    expect(read(fields)).toEqual({ ok: false, error: expect.stringContaining(`The pipeline "app" ${problem}`) });
  });
});

describe("a retriever's reply", () => {
  it('gives passages, and never an answer', () => {
    expect(read({ answer: 'Ignored', passages: ['One'] }, 'retrieve')).toEqual({
      ok: true,
      answer: '',
      passages: [{ id: 'P1', text: 'One', unnamed: true }],
      ms: 12,
    });
  });

  it('is an error without passages', () => {
    expect(read({ docs: [] }, 'retrieve').error).toBe('The retriever replied with no "passages" (found: docs).');
    expect(read({ passages: null }, 'retrieve').error).toBe(
      'The retriever returned null for "passages". Return [] when nothing is found.',
    );
  });
});
