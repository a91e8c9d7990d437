import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { casesIn, jsonl, load, problemsIn, textsOf } from '../loading.js';

const fixture = (name) => ({ [name]: readFileSync(new URL(`../../fixtures/golden/${name}`, import.meta.url)) });
const said = (text) => ({ content: [{ text }] });
const turn = (query) => ({
  prompt: said(query),
  referenceResponses: [said('ref')],
  output: {
    text: 'a',
    retrievedPassages: { retrievalResults: [{ content: { text: 'p1' } }, { content: { text: 'p2' } }] },
  },
});
const both = ['p1', 'p2'];

describe("other tools' files", () => {
  it.each([
    ['Ragas 0.1', 'a.jsonl', jsonl({ question: 'q', contexts: both, answer: 'a', ground_truth: 'ref' }), 'a', both],
    ['Ragas 0.1', 'a.json', { question: ['q'], contexts: [both], answer: ['a'] }, 'a', both],
    ['Ragas 0.1', 'a.json', { question: { 0: 'q' }, contexts: { 0: both }, answer: { 0: 'a' } }, 'a', both],
    [
      'Ragas',
      'a.csv',
      `user_input,reference_contexts,retrieved_contexts,response,reference\nq,['r'],"['p1', 'p2']",a,ref`,
      'a',
      both,
    ],
    ['DeepEval', 'a.csv', 'input,actual_output,expected_output,retrieval_context,context\nq,a,ref,p1|p2,r', 'a', both],
    [
      'DeepEval',
      'a.json',
      [{ input: 'q', actual_output: null, expected_output: 'ref', retrieval_context: ['p1|p2'] }],
      undefined,
      ['p1|p2'],
    ],
    [
      'promptfoo',
      'a.yaml',
      'tests:\n  - vars: {query: q, context: [p1, p2], answer: ref}\n    assert: [{value: ref}]',
      undefined,
      both,
    ],
    ['promptfoo', 'a.yaml', 'defaultTest: {vars: {context: p1}}\ntests:\n  - vars: {query: q}', undefined, ['p1']],
    ['LangSmith', 'a.json', [{ inputs: { text: 'q' }, outputs: { answer: 'ref' } }], undefined, []],
    ['LangSmith', 'a.csv', `inputs,outputs\n"{'question': 'q', 'context': 'p1'}",{'answer': 'ref'}`, undefined, ['p1']],
    [
      'Azure AI',
      'a.jsonl',
      jsonl({ query: 'q', context: 'p1|p2', response: 'a', ground_truth: 'ref' }),
      'a',
      ['p1|p2'],
    ],
    ['Bedrock', 'a.jsonl', jsonl({ conversationTurns: [turn('q')] }), 'a', both],
  ])('reads %s (%s), and never takes the reference for the answer', async (tool, name, content, answer, passages) => {
    const cases = await casesIn({ [name]: content });
    expect(cases.map((each) => [each.query, each.answer, textsOf(each)])).toEqual([['q', answer, passages]]);
    expect(await load({ [name]: content })).toMatchObject({
      notes: [expect.stringContaining(`read as ${tool}:`)],
      warnings: [],
    });
  });

  it('reads Python and NumPy list cells, and counts lines across them', async () => {
    const { cases } = await load(fixture('ragas.csv'));
    expect(cases.map((each) => [each.line, textsOf(each)])).toEqual([
      [2, ['The café opens at 8.', "It's closed on Sundays."]],
      [3, ['Tickets cost €5.', 'Children go free.']],
      [6, ['There are 35 rooms.']],
    ]);
  });

  it("splits DeepEval's JSON Lines at bars", async () => {
    expect(textsOf((await casesIn(fixture('deepeval.jsonl')))[0])).toEqual([
      'The café opens at 8.',
      'It is closed on Sundays.',
    ]);
  });

  it('makes a case of each Bedrock turn', async () => {
    const cases = await casesIn({ 'a.jsonl': jsonl({ id: 'c', conversationTurns: [turn('q1'), turn('q2')] }) });
    expect(cases.map(({ id, query }) => [id, query])).toEqual([
      ['c-1', 'q1'],
      ['c-2', 'q2'],
    ]);
  });

  it("reads attune-rag's expected passages, with difficulty as a tag", async () => {
    const text = 'version: 1\nqueries:\n  - {id: g1, query: q, expected_in_top_3: [a.md, b.md], difficulty: easy}';
    expect(await casesIn({ 'a.yaml': text })).toMatchObject([
      { id: 'g1', expected_passages: ['a.md', 'b.md'], tags: ['easy'] },
    ]);
  });

  it('ignores a column that has the name of a field but another meaning', async () => {
    const { cases, problems, notes } = await load({
      'a.jsonl': jsonl({ question: 'q', label: 'billing', answers: ['ref'] }),
    });
    expect([problems, cases[0].label, cases[0].answers.size]).toEqual([[], undefined, 0]);
    expect(notes[0]).toContain('"label" or "answers" is ignored');
  });

  it('says which columns were picked, once for like files', async () => {
    const files = { 'a.csv': 'question,contexts,answer\na,p,x', 'b.csv': 'question,contexts,answer\nb,p,x' };
    expect((await load(files)).notes).toEqual([
      'a.csv, b.csv: read as Ragas 0.1: query from "question", passages from "contexts", answer from "answer".',
    ]);
  });
});

describe('reference passages', () => {
  it('stand in for retrieved ones with a warning', async () => {
    const { cases, warnings } = await load(fixture('llamaindex.json'));
    expect(cases.map((each) => [each.answers.size, each.passages.length])).toEqual([
      [0, 2],
      [0, 1],
    ]);
    expect(warnings).toEqual([
      expect.stringContaining('in every case, the reference passages in "reference_contexts" stand in'),
    ]);
  });

  it('do not stand in where retrieval found nothing', async () => {
    const { cases, warnings } = await load({
      'a.json': [
        { input: 'a', retrieval_context: [], context: ['r'] },
        { input: 'b', retrieval_context: null, context: ['r'] },
      ],
    });
    expect(cases.map(textsOf)).toEqual([[], ['r']]);
    expect(warnings).toEqual([expect.stringContaining('in 1 of 2 cases')]);
  });
});

describe('two columns that could be the answer', () => {
  it("judges the shape's own, never falls back to the other, and warns", async () => {
    const record = { user_input: 'q', retrieved_contexts: ['p'], answer: 'ref' };
    const { cases, warnings } = await load({
      'a.jsonl': jsonl({ ...record, response: 'a' }, { ...record, response: null }),
    });
    expect(cases.map(({ answers }) => answers.get('recorded'))).toEqual(['a', undefined]);
    expect(warnings).toEqual([expect.stringContaining('both "response" and "answer" could be the answer')]);
  });
});

describe('fields', () => {
  it('maps columns, whatever their case', async () => {
    const fields = { query: 'frage', answer: 'antwort', passages: 'quelle' };
    const cases = await casesIn({ 'a.csv': 'Frage;Antwort;Quelle;answer\nq;a;p;ref' }, { fields });
    expect(cases).toMatchObject([{ query: 'q', answer: 'a', passages: [{ text: 'p' }] }]);
  });

  it('follows dotted paths through lists', async () => {
    const record = { turns: [{ says: 'q' }, { says: 'a' }], trace: { hits: [{ body: 'p1' }, { body: 'p2' }] } };
    const fields = { query: 'turns[0].says', answer: 'turns.1.says', passages: 'trace.hits[].body' };
    const [found] = await casesIn({ 'a.json': { items: [record] } }, { fields });
    expect([found.query, found.answer, textsOf(found)]).toEqual(['q', 'a', both]);
  });

  it('counts from the end of a list', async () => {
    const [found] = await casesIn(
      { 'a.json': [{ query: 'q', tries: ['a', 'b'] }] },
      { fields: { answer: 'tries[-1]' } },
    );
    expect(found.answer).toBe('b');
  });

  it('is a problem when no file has the column, so that a typo never judges the reference', async () => {
    expect(await problemsIn({ 'a.csv': 'query,answer,reply\nq,ref,a' }, { fields: { answer: 'replyy' } })).toEqual([
      'a.csv:2: "fields" takes answer from "replyy", which no case has (found: query, answer, reply). Did you mean "reply"? Correct "fields".',
    ]);
  });

  it('leaves the usual names to a file without the column, and warns if that concerns the answer', async () => {
    const files = { 'a.csv': 'query,reply\na,x', 'b.csv': 'query,answer\nb,y' };
    const { cases, warnings } = await load(files, { fields: { answer: 'reply' } });
    expect(cases.map(({ answers }) => answers.get('recorded'))).toEqual(['x', 'y']);
    expect(warnings).toEqual([expect.stringContaining('b.csv: there is no "reply" column, so "answer" is judged')]);
  });
});
