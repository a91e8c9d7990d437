import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { load as parse } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { lacking } from '../../src/golden/advice/lacking.js';
import { goldenJsonSchema } from '../../src/golden/json-schema.js';
import { casesIn, jsonl, load, problemsIn } from './loading.js';

const own = readFileSync(new URL('../fixtures/golden/own.yaml', import.meta.url), 'utf8');

describe("faithgate's own shape", () => {
  it('reads every field, and keeps the file and line', async () => {
    const { cases, files, problems, notes, warnings } = await load({ 'golden/own.yaml': own });
    expect([problems, notes, warnings, files]).toEqual([[], [], [], ['golden/own.yaml']]);
    expect(cases[0]).toEqual({
      id: 'refund-window',
      query: 'What is the refund policy?',
      passages: [
        { id: 'policy.md', text: 'Returns are accepted within 30 days.' },
        { id: 'P2', text: 'Café vouchers cost €5 and aren’t refundable.' },
      ],
      answers: new Map([['recorded', 'You have 30 days.']]),
      answerable: true,
      expected_passages: ['policy.md'],
      tags: ['billing', 'returns'],
      label: 'faithful',
      file: 'golden/own.yaml',
      line: 2,
      columns: ['id', 'query', 'passages', 'answer', 'expected_passages', 'tags', 'label'],
    });
    expect(cases[1]).toMatchObject({ line: 12, waive: 'The judge misreads versions.' });
    expect(cases[2]).toMatchObject({ line: 20, passages: [], answerable: false });
  });

  it('prints cases in a form that loads to the same cases', async () => {
    const cases = await casesIn({ 'a.yaml': own });
    expect(cases[1].answers).toEqual({ old: '1.10', new: 'Version 1.10.\nSee the notes.\n' });
    expect(await casesIn({ 'a.json': { cases } })).toEqual(cases);
  });

  it.each(['35', 'no', '1.10', '007', '2024-01-02', '1e3', 'True', '12345678901234567890'])(
    'keeps the answer %s as typed in YAML and CSV',
    async (answer) => {
      const cases = await casesIn({
        'a.yaml': `- query: a\n  answer: ${answer}`,
        'b.csv': `query,answer\nb,${answer}`,
      });
      expect(cases.map((each) => each.answer)).toEqual([answer, answer]);
    },
  );

  it('keeps a JSON number as typed', async () => {
    expect(await casesIn({ 'a.json': '[{"id": 7, "query": "q", "answer": 1.10}]' })).toMatchObject([
      { id: '7', answer: '1.10' },
    ]);
  });

  it('tells an empty answer from none, and no passages from none retrieved', async () => {
    const { cases } = await load({
      'a.jsonl': `${jsonl({ query: 'a', answer: '', passages: [] }, { query: 'b', answer: null })}{"query": "c", "answer": NaN}`,
    });
    expect(cases.map(({ answers, passages }) => [answers.get('recorded'), passages])).toEqual([
      ['', []],
      [undefined, undefined],
      [undefined, undefined],
    ]);
  });

  it('takes __proto__ for a name like any other, and keeps the order of numbered variants', async () => {
    const files = {
      'a.json': '[{"query": "q", "__proto__": {"answer": "x"}, "answers": {"2": "a", "1": "b", "__proto__": "c"}}]',
    };
    expect([...(await load(files)).cases[0].answers.keys()]).toEqual(['2', '1', '__proto__']);
    expect(JSON.stringify((await casesIn(files))[0].answers)).toBe('{"1":"b","2":"a","__proto__":"c"}');
  });

  it('follows YAML anchors and merges, and reads every document', async () => {
    const text =
      'base: &base {passages: [p], tags: [t]}\ncases:\n  - {<<: *base, query: a, tags: [u]}\n---\nquery: b\n';
    expect(await casesIn({ 'a.yaml': text })).toMatchObject([
      { query: 'a', passages: [{ text: 'p' }], tags: ['u'] },
      { query: 'b' },
    ]);
  });

  it('reads a YAML list whose bracket closes under its key', async () => {
    const text = '- query: q\n  passages: [\n    "a",\n    "b"\n  ]\n  answer: |\n    [\n    ]\n';
    expect(await casesIn({ 'a.yaml': text })).toMatchObject([
      { passages: [{ text: 'a' }, { text: 'b' }], answer: '[\n]\n' },
    ]);
  });

  it('reads cases and passages that are keyed by their ids', async () => {
    expect(await casesIn({ 'a.yaml': 'refund:\n  query: q\n  passages: {policy.md: p}\n' })).toMatchObject([
      { id: 'refund', passages: [{ id: 'policy.md', text: 'p' }] },
    ]);
  });

  it('has a JSON Schema that accepts it and rejects a case without a query', () => {
    const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(goldenJsonSchema);
    expect(validate(parse(own))).toBe(true);
    expect(validate({ cases: [{ answer: 'a' }] })).toBe(false);
    expect(validate({ cases: [{ query: 'q', label: 'good' }] })).toBe(false);
  });
});

describe('problems', () => {
  it('are listed all at once, each with its line and its fix', async () => {
    const text = [
      '- {id: a, query: q, answerable: maybe, label: faithfull}',
      '- {id: a, query: q, waive: true}',
      '- {query: " "}',
      '- {query: q, answer: [a, b], answers: [a]}',
      '- {query: q, passages: [{id: x}]}',
      '- {query: q, answer: a, answers: {recorded: b}}',
    ].join('\n');
    expect(await problemsIn({ 'a.yaml': text })).toEqual([
      'a.yaml:1: "label" is "faithfull". Did you mean "faithful"? Write faithful or unfaithful.',
      'a.yaml:1: "answerable" is "maybe". Write true or false.',
      'a.yaml:2: "waive" is "true". Write the reason instead: reviewers are shown it.',
      'a.yaml:3: no query: "query" is empty. Fill it in.',
      'a.yaml:4: "answer" is a list, not text. Put it in quotes, or point "fields" at the text within it.',
      'a.yaml:4: "answers" is a list. Write {variant: answer, ...}, or use "answer" for a single one.',
      'a.yaml:5: passage 1 of "passages" has no text (found: id). Write it as text, in quotes if it holds ": " or "#", or as {id, text}.',
      'a.yaml:6: two answers are for the variant "recorded". Rename or remove one.',
      'a.yaml:2: the id "a" is already used at a.yaml:1. Give each case its own id.',
    ]);
  });

  it.each([
    [
      'a.yaml',
      '- query: q\n  passages:\n    - {id: a, text: Free, with a receipt}',
      'a.yaml:3: "with a receipt" stands alone',
    ],
    ['a.yaml', '- query: a\n  answer: b\n  query: c', 'a.yaml:3: the key "query" is there twice'],
    ['a.yaml', '- query: a\n  answer: Note: b', 'a.yaml:2: not valid YAML'],
    ['a.yaml', '- query: a\n  answer: *bold*', 'a.yaml:2: *bold* names no anchor'],
    ['a.yaml', '- query: a\n  answer: !important b', 'a.yaml:2: the YAML tag !important'],
    ['a.yaml', 'cases:\n  - id:\u00a0a\n    query: b', 'no-break space'],
    ['a.json', '[{"query": "a",\n"query": "b"}]', 'a.json:2: the key "query" is there twice'],
    ['a.json', '[\n{"query": "a"},\n{"query": "b"', 'a.json:3: not valid JSON: the file ends'],
    ['a.json', '[{"query": "a"}, "b"]', 'a.json:1: item 2 of the list is the text "b", not a case'],
  ])('name the cause in %s: %j', async (name, text, message) => {
    expect(await problemsIn({ [name]: text })).toEqual([expect.stringContaining(message)]);
  });

  it('include every broken line of a JSON Lines file', async () => {
    const text = `{"query": "a"\n{"query": "b"}\n{'query': 'c'}\n{"query": "d}\n{"query": "e"}\n`;
    const { cases, problems } = await load({ 'a.jsonl': text });
    expect(cases.map(({ query, line }) => [query, line])).toEqual([
      ['b', 2],
      ['e', 5],
    ]);
    expect(problems.map((problem) => problem.split(': ')[0])).toEqual(['a.jsonl:1', 'a.jsonl:3', 'a.jsonl:4']);
  });

  it('name an unknown query column once, with the columns found', async () => {
    expect(await problemsIn({ 'faq.csv': 'frage,antwort\nWann?,Um 8.\nWo?,Hier.\n' })).toMatchInlineSnapshot(`
      [
        "faq.csv:2: no query column (found: frage, antwort). Also on line 3.
      Found:
        frage: "Wann?"
        antwort: "Um 8."
      Check this line and put it in the config, or set "fields" to a JavaScript module:
        fields: {query: frage, answer: antwort}",
      ]
    `);
  });
});

describe('a case that lacks a field', () => {
  it('is explained with the misspelt column', async () => {
    const { cases } = await load({ 'golden/faq.csv': 'question,answer,pasages\nq,a,p\n' });
    expect(lacking(cases[0], 'passages')).toBe(
      'golden/faq.csv:2: no passages column (found: question, answer, pasages). Did you mean "passages"? ' +
        'Rename it, or set fields: {passages: pasages}.',
    );
  });

  it('is explained differently when the column is there but empty', async () => {
    const { cases } = await load({ 'a.yaml': '- query: q\n  response:\n' });
    expect(lacking(cases[0], 'answer')).toBe('a.yaml:1: no answer: "response" is empty. Fill it in.');
  });

  it('gives a warning for each misspelt column, and none for other extra columns', async () => {
    const record = {
      query: 'q',
      answr: 'a',
      expected_pasages: ['p'],
      notes: '',
      ground_truth: 'g',
      expected_answer: 'e',
    };
    expect((await load({ 'a.jsonl': jsonl(record, record) })).warnings).toEqual([
      'a.jsonl:1: "answr" is not a known column, and is ignored. Did you mean "answer"?',
      'a.jsonl:1: "expected_pasages" is not a known column, and is ignored. Did you mean "expected_passages"?',
    ]);
  });
});
