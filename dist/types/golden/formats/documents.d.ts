import { type FileLog } from '../file-log.js';
import { type Format, type GoldenFile } from '../files/find.js';
import type { IsKnown } from './table.js';
import { type Value } from './value.js';
/** What a file holds, whatever its format. Each parser is loaded only when a file needs it. */
export declare function readDocuments({ name, real, rows }: GoldenFile, isKnown: IsKnown, log: FileLog): Promise<{
    format: Format;
    documents: Value[];
}>;
