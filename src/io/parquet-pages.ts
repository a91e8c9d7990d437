// pandas writes up to a million rows as one group, without a page index. Asked for a few of those rows, hyparquet's
// public calls decode the whole of a column of lists, such as Phoenix's documents. Its page decoder, driven from here,
// keeps only the compressed group and one page of each column in memory.
import { type AsyncBuffer, asyncBufferFromFile, parquetMetadataAsync, parquetSchema } from 'hyparquet';
import { assembleColumn } from 'hyparquet/src/assemble.js';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { getMaxDefinitionLevel, getTreePath, isFlatColumn } from 'hyparquet/src/schema.js';
import type { AsyncPages, ColumnDecoder, DecodedArray, RowGroup, SchemaTree } from 'hyparquet/src/types.js';
import { compressors } from 'hyparquet-compressors';

const ROWS_AT_ONCE = 100;

function* pagesOf(bytes: ArrayBuffer, decoder: ColumnDecoder) {
  const reader = { view: new DataView(bytes), offset: 0 };
  let dictionary: DecodedArray | undefined;
  // In a function of its own, so that a dictionary's undecoded bytes are let go.
  const nextPage = () => {
    const header = parquetHeader(reader);
    const { data = [], ...levels } = readPage(reader, header, decoder, dictionary, 0);
    if (header.type !== 'DICTIONARY_PAGE') return [{ data, ...levels }];
    dictionary = convert(data, decoder);
    return [];
  };
  while (reader.offset < bytes.byteLength - 1) yield* nextPage();
}

/** One stored column, `ROWS_AT_ONCE` rows at a time. Pages end anywhere, even within a row's list. */
function* batchesOf(bytes: ArrayBuffer, decoder: ColumnDecoder): Generator<AsyncPages> {
  const present = getMaxDefinitionLevel(decoder.schemaPath);
  let [values, definitions, repetitions, rows]: [unknown[], number[], number[], number] = [[], [], [], 0];
  const batch = (): AsyncPages => ({
    skipped: 0,
    data: [values],
    definitionLevels: Uint8Array.from(definitions),
    repetitionLevels: Uint8Array.from(repetitions),
  });
  for (const { data, definitionLevels, repetitionLevels } of pagesOf(bytes, decoder)) {
    for (let [at, next] = [0, 0]; at < (definitionLevels?.length || data.length); at++) {
      const [definition, repetition] = [definitionLevels?.[at] ?? present, repetitionLevels?.[at] ?? 0];
      if (repetition === 0 && rows++ === ROWS_AT_ONCE) {
        yield batch();
        [values, definitions, repetitions, rows] = [[], [], [], 1];
      }
      definitions.push(definition);
      repetitions.push(repetition);
      if (definition === present) values.push(data[next++]);
    }
  }
  yield batch();
}

async function* rowsOf(file: AsyncBuffer, schema: SchemaTree, group: RowGroup) {
  const stored = new Map<string, Generator<AsyncPages>>();
  for (const column of group.columns.flatMap(({ meta_data }) => meta_data ?? [])) {
    const schemaPath = getTreePath(schema, column.path_in_schema);
    const { element } = schemaPath.at(-1) ?? schema;
    const start = Number(column.dictionary_page_offset || column.data_page_offset);
    const bytes = await file.slice(start, start + Number(column.total_compressed_size));
    const decoder = { ...column, pathInSchema: column.path_in_schema, element, schemaPath, compressors };
    stored.set(column.path_in_schema.join('.'), batchesOf(bytes, { ...decoder, parsers: DEFAULT_PARSERS }));
  }
  for (let left = Number(group.num_rows); left > 0; left -= ROWS_AT_ONCE) {
    const size = Math.min(left, ROWS_AT_ONCE);
    const batch = new Map<string, AsyncPages>([...stored].map(([path, batches]) => [path, batches.next().value]));
    const columns = schema.children.map((child) => ({
      name: child.element.name,
      cells: isFlatColumn([schema, child])
        ? batch.get(child.element.name)?.data[0]
        : assembleColumn(child, batch, DEFAULT_PARSERS, 0, size),
    }));
    for (let row = 0; row < size; row++)
      yield Object.fromEntries(columns.map(({ name, cells }) => [name, cells?.[row]]));
  }
}

export async function* storedRows(path: string): AsyncGenerator<Record<string, unknown>> {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  for (const group of metadata.row_groups) yield* rowsOf(file, parquetSchema(metadata), group);
}
