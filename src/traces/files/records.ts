import { createReadStream, createWriteStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline as connect, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { encodingOf } from '../../io/decode.js';
import { parquetRows } from '../../io/parquet.js';
import { InputError, messageOf } from '../../text/input-error.js';
import { type ExportFile, STANDARD_INPUT } from './find.js';
import { JsonDocument } from './json-document.js';
import { isJsonLines, JsonLines, type OnRecord, type RecordReader } from './json-lines.js';

/** A file that reads the same every time, even while an exporter appends to it. */
export interface ExportSource extends ExportFile {
  size: number;
  container: 'text' | 'gzip' | 'parquet';
}

/** Enough of a file's text to tell lines from a document. */
const HEAD = 2_000_000;
const AS_JSON = 'Export it as JSON, JSON Lines or Parquet.';
const UNREADABLE: readonly (readonly [start: RegExp, problem: string])[] = [
  [/^504b0304/, 'is a ZIP archive or a workbook. Unpack it, or export it as JSON Lines.'],
  [/^(?:.{8})?28b52ffd/, "is compressed with zstd. Unpack it, or turn off the exporter's compression."],
  [/^00.{6}0a/, 'holds OTLP as protobuf. Set "format: json" on the Collector\'s file exporter.'],
];

/** The sample can take a second reading, so what can be read only once is first copied into `scratch`. */
export async function openSource(
  file: ExportFile,
  stdin: () => AsyncIterable<Uint8Array | string>,
  scratch: () => string,
  signal?: AbortSignal,
): Promise<ExportSource> {
  if (/\.(?:csv|tsv|xlsx|ya?ml)(?:\.gz)?$/i.test(file.name))
    throw new InputError(`${file.name}: an audit does not read this kind of file. ${AS_JSON}`);
  let { path } = file;
  let start: Buffer;
  try {
    if (path === STANDARD_INPUT || !(await stat(path)).isFile()) {
      const once = path === STANDARD_INPUT ? stdin() : createReadStream(path);
      path = join(scratch(), 'input');
      await pipeline(once, createWriteStream(path), { signal });
    }
    const handle = await open(path);
    ({ buffer: start } = await handle.read(Buffer.alloc(8)).finally(() => handle.close()));
  } catch (error) {
    signal?.throwIfAborted();
    throw new InputError(`${file.name}: cannot be read (${messageOf(error)}). Check the path and its permissions.`);
  }
  const hex = start.toString('hex');
  const problem = UNREADABLE.find(([pattern]) => pattern.test(hex))?.[1];
  if (problem !== undefined) throw new InputError(`${file.name}: ${problem}`);
  const container = hex.startsWith('1f8b') ? 'gzip' : start.toString('latin1').startsWith('PAR1') ? 'parquet' : 'text';
  return { name: file.name, path, size: (await stat(path)).size, container };
}

async function* textChunks({ path, size, container }: ExportSource): AsyncGenerator<string> {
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
  } catch {
    onDamage();
  }
}

/** Passes on each record. Resolves to false when the file is damaged, so that only its start could be read. */
export async function readRecords(source: ExportSource, onRecord: OnRecord, signal?: AbortSignal): Promise<boolean> {
  let isWhole = true;
  const onDamage = () => {
    isWhole = false;
  };
  if (source.container === 'parquet') {
    let line = 0;
    for await (const row of untilDamaged(parquetRows(source.path), onDamage)) {
      signal?.throwIfAborted();
      onRecord(row, ++line);
    }
    return isWhole;
  }
  let head = '';
  let reader: RecordReader | undefined;
  const begin = (): RecordReader => {
    const chosen = isJsonLines(head.replace(/^\ufeff/, '')) ? new JsonLines(onRecord) : new JsonDocument(onRecord);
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
