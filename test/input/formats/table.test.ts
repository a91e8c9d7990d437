import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { casesIn, load, problemsIn, textsOf } from '../../golden/loading.js';

const header = 'query,passages,answer';
const rows = 'Café?,"It’s €5,\nor ""free"".",€5\nRooms?,35 rooms,35\n';
const clean = `${header}\n${rows}`;
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

describe('a table as people save it', () => {
  it.each([
    ['clean', clean],
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(clean.replace('’', '\x92').replaceAll('€', '\x80'), 'latin1')],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['semicolons', clean.replace(/,(?!\n)/g, ';')],
    ["Excel's sep line", `sep=;\n${clean.replace(/,(?!\n)/g, ';')}`],
    ['tabs', clean.replace(/,(?!\n)/g, '\t')],
    ['header case and spaces', ` Query , PASSAGES,Answer \n${rows}`],
    ['spaces after commas', clean.replace(/,(?!\n)/g, ', ')],
    ['empty rows', `\n${header}\n,,\n\n${rows},,\n`],
    ['a title', `Golden set, "spring" edition,,\nQuestion\n\n${clean}`],
    ['the header twice', `${clean}${header}\n`],
    ['a Markdown fence', `\`\`\`csv\n${clean}\`\`\`\n`],
  ])('reads the same with %s', async (_, content) => {
    const cases = await casesIn({ 'a.csv': content });
    expect(cases.map((each) => [each.query, textsOf(each), each.answer])).toEqual([
      ['Café?', ['It’s €5,\nor "free".'], '€5'],
      ['Rooms?', ['35 rooms'], '35'],
    ]);
  });

  it('keeps true line numbers under a title', async () => {
    expect((await load({ 'a.csv': `Title\n\n${clean}` })).cases.map(({ line }) => line)).toEqual([4, 6]);
  });

  it('reads flags and lists from cells', async () => {
    const cases = await casesIn({ 'a.tsv': readFileSync(new URL('../../fixtures/golden/own.tsv', import.meta.url)) });
    expect(cases.map(({ answerable, tags }) => [answerable, tags])).toEqual([
      [true, ['hours', 'food']],
      [true, ['hotel']],
      [false, []],
    ]);
  });

  it('keeps the place of an empty cell between tabs', async () => {
    expect(await casesIn({ 'a.tsv': 'id\tquery\tpassages\tanswer\n\tq\t\ta\n' })).toMatchObject([
      { query: 'q', passages: [], answer: 'a' },
    ]);
  });

  it('takes a column that is empty in every row as absent, and one empty cell as an empty answer', async () => {
    const { cases } = await load({
      'a.csv': 'query,answer,passages\na,,\nb,,',
      'b.csv': 'query,answer,passages\nc,,\nd,x,p',
    });
    expect(cases.map(({ answers, passages }) => [answers.get('recorded'), passages?.length])).toEqual([
      [undefined, undefined],
      [undefined, undefined],
      ['', 0],
      ['x', 1],
    ]);
  });

  it('leaves out a last row of totals, but not a case that asks for one', async () => {
    const table = 'query,answer,score\nq,a,1\n';
    expect(await casesIn({ 'a.csv': `${table}Total,,1` })).toHaveLength(1);
    expect(await casesIn({ 'a.csv': `${table}Total,€5,1` })).toHaveLength(2);
  });

  it('reads variants from answers.NAME columns', async () => {
    const [found] = await casesIn({ 'a.csv': 'query,answers.old,answers.GPT-4.1\nq,a,b' });
    expect(found.answers).toEqual({ old: 'a', 'GPT-4.1': 'b' });
  });

  it('keeps a stray quote within a cell', async () => {
    expect(await casesIn({ 'a.tsv': 'query\tanswer\nA 5" screen?\t"Yes" it is\n' })).toMatchObject([
      { query: 'A 5" screen?', answer: '"Yes" it is' },
    ]);
  });

  it.each([
    ['query,answer\nq,Yes, daily\n', 'a.csv:2: 3 cells under a header of 2'],
    ['query,passages,answer,tags\nq,p,a,\nq,At 8, daily,a,\n', 'a.csv:3: 5 cells under a header of 4'],
    ['query,answer\na,b\nc,"d\ne,f\n', 'a.csv:3: a quote in this row is not closed'],
    ['query,answer\na,"b\nc,"d"\n', 'a.csv:2: a quote in this row is not closed'],
    ['query,answer,Answer\nq,a,b\n', 'a.csv:1: two columns are named "Answer"'],
    ['frage,typ\nWann?,question\nWo?,x\n', 'a.csv:2: no query column (found: frage, typ)'],
    [`query,passages\nq,"['one', 'tw"\n`, 'a.csv:2: "passages" holds a list that is cut short'],
    ['query,passages\nq,[‘one’]\n', 'wrongly quoted'],
    ['query,answer\nq,a\0\n', 'a.csv:2: holds a NUL character'],
  ])('names the cause in %j', async (text, message) => {
    expect(await problemsIn({ 'a.csv': text })).toEqual([expect.stringContaining(message)]);
  });
});

describe('a passage in a cell', () => {
  it.each([
    '| a | b |\n|---|---|\n| 1 | 2 |',
    '[1] Smith, 2020',
    '[1]',
    '[1, 2]',
    'a|b',
    '["x"] is a list',
    '[{"price": 3}]',
  ])('stays whole: %j', async (text) => {
    expect(textsOf((await casesIn({ 'a.csv': `question,contexts\nq,${quoted(text)}` }))[0])).toEqual([text]);
  });

  it("stays whole in DeepEval's files too when it holds a Markdown table", async () => {
    const table = '| a | b |\n| --- | --- |\n| 1 | 2 |';
    expect(textsOf((await casesIn({ 'a.csv': `input,retrieval_context\nq,${quoted(table)}` }))[0])).toEqual([table]);
  });

  it("keeps the ids of objects and of LangChain's documents", async () => {
    const cell = `[{'id': 'a.md', 'text': 'one'}, Document(metadata={'source': 'b.md', 'page': 2}, page_content='two')]`;
    expect((await casesIn({ 'a.csv': `query,passages\nq,${quoted(cell)}` }))[0].passages).toEqual([
      { id: 'a.md', text: 'one' },
      { id: 'b.md', text: 'two', metadata: { page: '2' } },
    ]);
  });
});
