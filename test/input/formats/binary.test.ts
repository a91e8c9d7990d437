import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { advised, casesIn, load, problemsIn, textsOf } from '../../golden/loading.js';

const fixture = (name) => ({ [name]: readFileSync(new URL(`../../fixtures/golden/${name}`, import.meta.url)) });

const FORMATS = [
  ['General', 1.5, '1.5'],
  ['0%', 0.15, '15%'],
  ['0.00', 1.1, '1.10'],
  ['&quot;$&quot;#,##0.00', 1200, '$1,200.00'],
  ['#,##0.00\\ [$€-407]', 9.9, '9,90 €'],
  ['00000', 2134, '02134'],
  ['0 &quot;days&quot;', 21, '21 days'],
  ['[h]:mm', 1.5, '36:00'],
  ['d-mmm-yy', 46082, '2026-03-01'],
];

/** The least that Excel's format asks for. Each sheet is given as lines of comma-separated cells, and "Old" is hidden. */
function workbook(sheets: Record<string, string>, moreRows = '') {
  const each = (make) => Object.entries(sheets).map(([name, text], index) => make(name, index + 1, text));
  const row = (line, index) =>
    `<row r="${index + 1}">${line
      .split(',')
      .map((text, column) => `<c r="${'ABCDE'[column]}${index + 1}" t="inlineStr"><is><t>${text}</t></is></c>`)
      .join('')}</row>`;
  const TYPE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${TYPE}"><sheets>${each((name, n) => `<sheet name="${name}" state="${name === 'Old' ? 'hidden' : 'visible'}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${TYPE}/worksheet" Target="s${n}.xml"/>`).join('')}</Relationships>`,
    ],
    [
      'xl/styles.xml',
      `<styleSheet><numFmts>${FORMATS.map(([code], n) => `<numFmt numFmtId="${164 + n}" formatCode="${code}"/>`).join('')}</numFmts>` +
        `<cellXfs>${FORMATS.map((_, n) => `<xf numFmtId="${164 + n}"/>`).join('')}</cellXfs></styleSheet>`,
    ],
    ...each((_, n, text) => [
      `xl/s${n}.xml`,
      `<worksheet><sheetData>${text.split('\n').map(row).join('')}${moreRows}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), { level: 0 }));
}

describe('a workbook', () => {
  it('from openpyxl is read below its title, with dates, numbers, times, flags and rich text', async () => {
    const { cases, problems } = await load(fixture('openpyxl.xlsx'));
    expect(problems).toEqual([]);
    expect(cases.map(({ answers }) => answers.get('recorded'))).toEqual([
      '2024-03-05',
      '15%',
      '0.3',
      '20:00',
      '',
      'a b',
    ]);
    expect(cases.slice(0, 2)).toMatchObject([
      { id: '1', line: 5, answerable: true },
      { id: '2', line: 6, answerable: false },
    ]);
    expect(cases.filter(({ waive }) => waive)).toEqual([]);
  });

  it('gives the cases that the same table gives as CSV', async () => {
    const table = "Our questions\n\nUser Input,Response,Retrieved Contexts\nq,a,['one' 'two']\nr,b,";
    const cases = await casesIn({ 'a.xlsx': workbook({ Sheet1: table }) });
    expect(cases).toEqual(await casesIn({ 'a.csv': table }));
    expect(cases.map(textsOf)).toEqual([['one', 'two'], []]);
  });

  it('is read sheet by sheet, and names those that it leaves out', async () => {
    const sheets = { Notes: 'How to\nfill it in', Billing: 'query\na', Shipping: 'query\nb', Retired: 'query\nz' };
    const files = { 'a.xlsx': workbook(sheets) };
    const { cases, warnings } = await load(files);
    expect(cases.map(({ query }) => query)).toEqual(['a', 'b']);
    expect(warnings).toEqual([expect.stringContaining('"Notes"'), expect.stringContaining('"Retired"')]);
    for (const warning of warnings) expect(await load(files, advised(warning))).toMatchObject({ cases, warnings: [] });
  });

  it('without a query column has its columns named', async () => {
    const files = { 'a.xlsx': workbook({ Blatt: 'Frage,Antwort\nq,a' }) };
    expect(await problemsIn(files)).toEqual([expect.stringContaining('no query column (found: Frage, Antwort)')]);
    expect(await casesIn(files, { fields: { query: 'frage' } })).toMatchObject([{ query: 'q' }]);
  });

  it('gives way, in a folder, to the CSV that was exported from it', async () => {
    const { files, warnings } = await load({ 'a.xlsx': workbook({ S: 'query\nq' }), 'a.csv': 'query\nq' });
    expect([files, warnings]).toEqual([['a.csv'], [expect.stringContaining('a.xlsx: not read, since a.csv')]]);
  });

  it.each(FORMATS)('shows a number in the format %s', async (code, number, shown) => {
    const style = FORMATS.findIndex(([each]) => each === code);
    const cells = `<c s="1"><v>7</v></c><c t="str"><v>q</v></c><c s="${style}"><v>${number}</v></c>`;
    const files = { 'a.xlsx': workbook({ S: 'id,query,answer' }, `<row>${cells}</row>`) };
    expect(await casesIn(files)).toMatchObject([{ id: '7', answer: shown }]);
  });

  it('leaves a hidden sheet out, with a warning, unless case-lists names it', async () => {
    const files = { 'a.xlsx': workbook({ Now: 'query\na', Old: 'query\nb' }) };
    expect(await load(files)).toMatchObject({ cases: [{ query: 'a' }], warnings: [expect.stringContaining('"Old"')] });
    expect(await casesIn(files, { lists: ['old'] })).toMatchObject([{ query: 'b' }]);
  });

  it('names a formula that failed', async () => {
    const table = 'query,answer,passages\na,#N/A,p\n#REF!,b,p\nc,c,#N/A';
    const { cases, problems } = await load({ 'a.xlsx': workbook({ S: table }) });
    expect(cases[0].error).toContain('#N/A');
    expect(problems).toEqual([
      expect.stringMatching(/:3: "query".*#REF!/),
      expect.stringMatching(/:4: "passages".*#N\/A/),
    ]);
  });

  it('is as small as its cells, wherever they stand', async () => {
    const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    expect(await load({ 'a.xlsx': workbook({ S: 'query\nq' }, stray) })).toMatchObject({
      cases: [{ query: 'q' }],
      problems: [],
      warnings: [expect.stringContaining('XFD1048576')],
    });
  });

  it('is refused unopened when it unpacks to too much', async () => {
    const bytes = workbook({ S: 'query\nq' });
    bytes.writeUInt32LE(300e6, bytes.lastIndexOf('PK\x01\x02') + 24);
    expect(await problemsIn({ 'a.xlsx': bytes })).toEqual([expect.stringContaining('unpacks to more than')]);
  });
});

it('reads Parquet from pyarrow, with its structs, maps, bytes and large integers', async () => {
  expect(await casesIn(fixture('pyarrow.parquet'))).toMatchObject([
    {
      id: '1152921504606846976',
      query: 'bin q',
      answer: 'a',
      answerable: false,
      vars: { locale: 'de' },
      passages: [{ id: 'd', text: 't', metadata: { title: 'T' } }],
    },
  ]);
});

it.each([
  ['a.xlsx', 'query\nq', 'not a readable Excel workbook'],
  ['a.parquet', 'query\nq', 'not a readable Parquet file'],
  ['a.parquet', 'version https://git-lfs.github.com/spec/v1\n', 'Git LFS pointer'],
  ['a.xls', 'old', 'Save it as .xlsx'],
])('explains %s holding %j', async (name, text, problem) => {
  expect(await problemsIn({ [name]: text }, { golden: [name] })).toEqual([expect.stringContaining(problem)]);
});
