import { createReadStream, createWriteStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { RecordFile } from '../input/records/read-records.js';
import { InputError, messageOf } from '../text/input-error.js';
import { type ExportFile, STANDARD_INPUT } from './find-exports.js';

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
): Promise<RecordFile> {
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
