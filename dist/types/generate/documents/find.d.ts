import type { Log } from '../../text/log.js';
import { type Format } from './formats.js';
export interface DocumentFile {
    /** Relative to the working directory, with forward slashes. */
    name: string;
    format: Format;
    /** Named by itself, and not found through a folder or a glob. */
    isNamed: boolean;
}
/** The documents in these files, folders and globs, sorted by name. */
export declare function findDocuments(patterns: readonly string[], cwd: string, log: Log): Promise<DocumentFile[]>;
