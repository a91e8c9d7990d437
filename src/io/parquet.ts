import type { RowGroup } from 'hyparquet';
import { InputError } from '../text/input-error.js';

/** A row group is decoded whole, and takes several times its own size in memory. */
const MOST_GROUP_MEGABYTES = 256;
const BYTES_A_VALUE = 8;

/** The same values that the row would have in a JSON export of the table. */
function asJsonValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  // pandas writes NaN for an empty cell.
  if (value === undefined || Number.isNaN(value)) return null;
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex');
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, asJsonValue);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, asJsonValue(item)]));
}

/** Counts the values as well as their bytes, since a column that repeats itself is stored in almost none. */
function megabytesUnpacked({ total_byte_size, columns }: RowGroup): number {
  const values = columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.num_values ?? 0), 0);
  return Math.ceil((Number(total_byte_size) + BYTES_A_VALUE * values) / 1e6);
}

function checkSize(group: RowGroup, name: string): void {
  const megabytes = megabytesUnpacked(group);
  if (megabytes <= MOST_GROUP_MEGABYTES) return;
  throw new InputError(
    `${name}: a row group unpacks to ${megabytes} MB, and the limit is ${MOST_GROUP_MEGABYTES} MB. ` +
      'Save the file in smaller groups, as with to_parquet(path, row_group_size=10000) in pandas, or as JSON Lines.',
  );
}

/** Reads one row group at a time. A file with too large a group is refused, by `name`, before any row is read. */
export async function* parquetRows(path: string, name = path): AsyncGenerator<Record<string, unknown>> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } = await import('hyparquet');
  const { compressors } = await import('hyparquet-compressors');
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  for (const group of metadata.row_groups) checkSize(group, name);
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    for (const row of await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd })) {
      yield asJsonValue(row) as Record<string, unknown>;
    }
    rowStart = rowEnd;
  }
}
