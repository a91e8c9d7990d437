import { join } from 'node:path';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, it } from 'vitest';
import { storedRows } from '../../src/io/parquet-pages.js';
import { folder } from '../support/folder.js';

it('reads nested rows whole across pages, batches and row groups', async () => {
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
  for await (const row of storedRows(join(folder({ 'a.parquet': bytes }), 'a.parquet'))) read.push(row);
  expect(read).toEqual(rows);
});
