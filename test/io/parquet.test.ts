import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ByteWriter, ParquetWriter, parquetWriteBuffer } from 'hyparquet-writer';
import { expect, it } from 'vitest';
import { parquetRows } from '../../src/io/parquet.js';
import { folder } from '../support/folder.js';

it.each(['SNAPPY', 'GZIP', 'UNCOMPRESSED'])('reads every row group of a %s file as JSON values', async (codec) => {
  const columnData = [
    { name: 'text', data: ['é', null, 'c'] },
    { name: 'count', data: [1n, 2n, 2n ** 60n] },
    { name: 'at', data: [new Date(0), null, null] },
  ];
  const bytes = parquetWriteBuffer({ columnData, codec, compressors: { GZIP: gzipSync }, rowGroupSize: 2 });
  const rows = [];
  for await (const row of parquetRows(join(folder({ 'a.parquet': Buffer.from(bytes) }), 'a.parquet'))) rows.push(row);
  expect(rows).toEqual([
    { text: 'é', count: 1, at: '1970-01-01T00:00:00.000Z' },
    { text: null, count: 2, at: null },
    { text: 'c', count: '1152921504606846976', at: null },
  ]);
});

it('reads nested rows whole across pages and row groups', async () => {
  const rows = Array.from({ length: 530 }, (_, at) => ({
    id: at % 11 === 0 ? null : `row ${at}`,
    documents:
      at % 7 === 0 ? null : Array.from({ length: at % 4 }, (_, n) => ({ text: n === 1 ? null : `${at}.${n}` })),
  }));
  const text = (name) => ({ name, type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'OPTIONAL' });
  const schema = [
    { name: 'root', num_children: 2 },
    text('id'),
    { name: 'documents', converted_type: 'LIST', repetition_type: 'OPTIONAL', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'OPTIONAL', num_children: 1 },
    text('text'),
  ];
  const columnData = ['id', 'documents'].map((name) => ({ name, data: rows.map((row) => row[name]) }));
  const bytes = Buffer.from(parquetWriteBuffer({ columnData, schema, pageSize: 300, rowGroupSize: 300 }));
  const read = [];
  for await (const row of parquetRows(join(folder({ 'a.parquet': bytes }), 'a.parquet'))) read.push(row);
  expect(read).toEqual(rows);
});

it('refuses a row group past the limit before it reads a row', async () => {
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({
    writer,
    schema: [
      { name: 'root', num_children: 1 },
      { name: 'n', type: 'INT32', repetition_type: 'REQUIRED' },
    ],
  });
  await parquet.write({ columnData: [{ name: 'n', data: [1, 2] }], rowGroupSize: 1 });
  parquet.row_groups[1].total_byte_size = 300_000_000n;
  await parquet.finish();
  const path = join(folder({ 'a.parquet': Buffer.from(writer.getBuffer()) }), 'a.parquet');
  await expect(parquetRows(path, 'a.parquet').next()).rejects.toThrow(
    /^a\.parquet: a row group unpacks to 301 MB, and the limit is 256 MB.*row_group_size/,
  );
});
