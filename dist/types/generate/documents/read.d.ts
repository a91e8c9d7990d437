import type { Log } from '../../text/log.js';
import { type SourcePassage } from './cut.js';
export interface Watched {
    log: Log;
    signal: AbortSignal;
    onProgress?(stage: string, done: number, total: number): void;
}
/**
 * The passages of all documents, with a text that stands in several places taken once. A file that cannot be read is an
 * error if it was named, and is otherwise left out with a warning.
 */
export declare function readPassages(patterns: readonly string[], cwd: string, { log, signal, onProgress }: Watched): Promise<SourcePassage[]>;
