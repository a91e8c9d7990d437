import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, it } from 'vitest';
import { JsonDocument } from '../../src/input/records/json-document.js';
import { EXPORT_NESTING } from '../../src/traces/formats/nesting.js';
import { json, lines, PLAIN, read } from '../traces/exports.js';

const ROWS = ['a', 'b', 'c'].map((id) => ({ ...PLAIN, id, query: `Größe ${id}?` }));
const [A, B, C] = ROWS.map((row) => json(row));
const PARQUET = Buffer.from(
  parquetWriteBuffer({
    columnData: Object.keys(ROWS[0]).map((name) => ({ name, data: ROWS.map((row) => row[name]) })),
  }),
);
const queriesOf = ({ cases }) => cases.map(({ query }) => query).sort();
const QUERIES = ROWS.map(({ query }) => query);

it.each([
  ['JSON Lines', lines(ROWS)],
  ["Windows' line ends, a byte-order mark and empty lines", `\ufeff${A}\r\n\r\n${B}\r\n${C}`],
  ['UTF-16', Buffer.from(`\ufeff${lines(ROWS)}`, 'utf16le')],
  ['an indented list', json(ROWS, null, 2)],
  ['a list with a record on each line', `[\n${A},\n${B},\n${C}\n]\n`],
  ['a list on each line', `[${A},${B}]\n[${C}]\n`],
  ['one document after another', ROWS.map((row) => json(row, null, 2)).join('')],
  ["Python's NaN", lines(ROWS).replaceAll('}', ',"latency":NaN}')],
  ['gzip', gzipSync(json(ROWS))],
  ['joined gzip files', Buffer.concat(ROWS.map((row) => gzipSync(lines([row]))))],
  ['Parquet', PARQUET],
])('reads %s from a file of any name, and from standard input', async (_, content) => {
  const fromFile = await read({ export: content }, { paths: ['export'] });
  const piped = await read({}, { paths: ['-'], stdin: Readable.from([content]) });
  expect([fromFile, piped].map((each) => [queriesOf(each), each.skipped])).toEqual(Array(2).fill([QUERIES, []]));
});

it('finds the records of a document wherever its pieces end', () => {
  const tricky = fc.string({ unit: fc.constantFrom('"', '\\', '[', ']', '{', '}', ',', '\n', 'a') });
  const records = fc.array(fc.record({ text: tricky, spans: fc.array(tricky) }));
  const property = fc.property(records, fc.integer({ min: 1, max: 40 }), fc.nat(2), (data, size, indent) => {
    const text = json({ meta: { data: [1] }, data, next: null }, null, indent);
    const found = [];
    const reader = new JsonDocument(EXPORT_NESTING, (record) => found.push(record));
    for (let at = 0; at < text.length; at += size) reader.write(text.slice(at, at + size));
    reader.end();
    expect(found).toEqual(data);
  });
  fc.assert(property, { seed: 13 });
});

describe('what is broken is counted, with a place to look, and the rest is read', () => {
  const deep = `{"query":"Why?","passages":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;

  it.each([
    ['a line', `${A}\n{"query": oops}\n${B}\n${C}\n`, 'broken JSON', 'a.json:2'],
    ['the first line', `${A.slice(0, 20)}\n${lines(ROWS)}`, 'broken JSON', 'a.json:1'],
    ['a title', `Export of Monday\n${lines(ROWS)}`, 'broken JSON', 'a.json:1'],
    ['the last line', `${lines(ROWS)}${A.slice(0, 20)}`, 'broken JSON', 'a.json:4'],
    ['an item of a list', `[\n${A},\n{"query": oops},\n${B},\n${C}\n]`, 'broken JSON', 'a.json:3'],
    ['the end of a list', `[\n${A},\n${B},\n${C},\n${A.slice(0, 20)}`, 'broken JSON', 'a.json:5'],
    ['the end of a gzip file', gzipSync(lines(ROWS)).subarray(0, -4), 'damaged file', 'a.json'],
    [
      'a span with no id',
      `${lines(ROWS)}{"resourceSpans":[{"scopeSpans":[{"spans":[{}]}]}]}`,
      'no trace id',
      'a.json:4',
    ],
    ['a record nested without end', `${lines(ROWS)}${deep}`, 'broken JSON', 'a.json:4'],
  ])('when it is %s', async (_, content, reason, place) => {
    const source = await read({ 'a.json': content });
    expect(queriesOf(source)).toEqual(QUERIES);
    expect(source.skipped).toMatchObject([{ reason, count: 1, fix: expect.stringContaining(`See ${place}.`) }]);
  });
});

it.each([
  ['a.json', '', 'a.json: no traces. The export is empty.'],
  ['a.json', '[]', 'a.json: no traces. The export is empty.'],
  ['a.parquet', PARQUET.subarray(0, -20), 'damaged file (1)'],
  ['a.json', Buffer.from('504b030400', 'hex'), 'a.json: is a ZIP archive'],
  ['a.json', Buffer.from('0000001028b52ffd', 'hex'), 'a.json: is compressed with zstd'],
  ['a.json', Buffer.from('000000100a', 'hex'), 'a.json: holds OTLP as protobuf'],
  ['a.csv', 'query,answer', 'a.csv: an audit does not read this kind of file'],
])('says why %s cannot be read (%#)', async (name, content, message) => {
  await expect(read({ [name]: content }, { paths: [name] })).rejects.toThrow(message);
});

it("names an unknown record's keys, and none of a user's words", async () => {
  const { message } = await read({ 'a.jsonl': lines([{ frage: 'Secret', 'my name is Ann': 1 }]) }).catch(
    (error) => error,
  );
  expect(message).toContain('frage: (6 characters)');
  expect(message).not.toMatch(/Secret|Ann/);
});
