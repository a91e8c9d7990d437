/** The same values that the row would have in a JSON export of the table. */
function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  // pandas writes NaN for an empty cell.
  if (value === undefined || Number.isNaN(value)) return null;
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex');
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, plain);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}

export async function* parquetRows(path: string): AsyncGenerator<Record<string, unknown>> {
  const { storedRows } = await import('./parquet-pages.js');
  for await (const row of storedRows(path)) yield plain(row) as Record<string, unknown>;
}
