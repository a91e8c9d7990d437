import { type FileLog } from '../file-log.js';
import { type IsKnown } from './table.js';
import type { Mapping } from './value.js';
/** The rows of a CSV or TSV file. */
export declare function readCsv(text: string, isKnown: IsKnown, log: FileLog): Mapping[];
