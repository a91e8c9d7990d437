import { createReadStream } from 'node:fs';
import { pipeline as connect, type Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { encodingOf } from '../../io/decode.js';
import { parquetRows } from '../../io/parquet.js';
import { InputError } from '../../text/input-error.js';
import { JsonDocument, type RecordNesting } from './json-document.js';
import { isJsonLines, JsonLines, type OnRecord, type RecordReader } from './json-lines.js';

/** A file that reads the same every time, even while an exporter appends to it. */
export interface RecordFile {
  /** For messages. */
  name: string;
  path: string;
  size: number;
  container: 'text' | 'gzip' | 'parquet';
}

/** Enough of a file's text to tell lines from a document. */
const HEAD = 2_000_000;

async function* textChunks({ path, size, container }: RecordFile): AsyncGenerator<string> {
  if (size === 0) return;
  const file = createReadStream(path, { end: size - 1 });
  const bytes: Readable = container === 'gzip' ? connect(file, createGunzip({ chunkSize: 65_536 }), () => {}) : file;
  let decoder: StringDecoder | undefined;
  for await (const chunk of bytes) {
    // PowerShell saves a command's output as UTF-16.
    decoder ??= new StringDecoder(encodingOf(chunk) === 'utf-16le' ? 'utf16le' : 'utf8');
    yield decoder.write(chunk);
  }
}

/** Yields what there is, and tells `onDamage` when the file ends in an error of its container. */
async function* untilDamaged<Item>(items: AsyncIterable<Item>, onDamage: () => void): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    if (error instanceof InputError) throw error;
    onDamage();
  }
}

/** Passes on each record. Resolves to false when the file is damaged, so that only its start could be read. */
export async function readRecords(
  source: RecordFile,
  nesting: RecordNesting,
  onRecord: OnRecord,
  signal?: AbortSignal,
): Promise<boolean> {
  let isWhole = true;
  const onDamage = () => {
    isWhole = false;
  };
  if (source.container === 'parquet') {
    let line = 0;
    for await (const row of untilDamaged(parquetRows(source.path, source.name), onDamage)) {
      signal?.throwIfAborted();
      onRecord(row, ++line);
    }
    return isWhole;
  }
  let head = '';
  let reader: RecordReader | undefined;
  const begin = (): RecordReader => {
    const chosen = isJsonLines(head.replace(/^\ufeff/, ''))
      ? new JsonLines(onRecord)
      : new JsonDocument(nesting, onRecord);
    chosen.write(head);
    head = '';
    return chosen;
  };
  for await (const text of untilDamaged(textChunks(source), onDamage)) {
    signal?.throwIfAborted();
    if (reader === undefined) {
      head += text;
      if (head.length >= HEAD) reader = begin();
    } else reader.write(text);
  }
  (reader ?? begin()).end();
  return isWhole;
}
