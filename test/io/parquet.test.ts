import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parquetWriteBuffer } from 'hyparquet-writer';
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
