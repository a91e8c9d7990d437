import { type ExportFile } from './find.js';
import { type OnRecord } from './json-lines.js';
/** A file that reads the same every time, even while an exporter appends to it. */
export interface Source extends ExportFile {
    size: number;
    container: 'text' | 'gzip' | 'parquet';
}
/** The sample can take a second reading, so what can be read only once is first copied into `scratch`. */
export declare function openSource(file: ExportFile, stdin: () => AsyncIterable<Uint8Array | string>, scratch: () => string, signal?: AbortSignal): Promise<Source>;
/** Passes on each record. Resolves to false when the file is damaged, so that only its start could be read. */
export declare function readRecords(source: Source, onRecord: OnRecord, signal?: AbortSignal): Promise<boolean>;
