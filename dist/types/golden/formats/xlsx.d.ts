import { type FileLog } from '../file-log.js';
import { type IsKnown } from './table.js';
import { Workbook } from './value.js';
/** The sheets that have a header and rows below it. A line is a row's number in its sheet. */
export declare function readWorkbook(bytes: Uint8Array, isKnown: IsKnown, log: FileLog): Promise<Workbook>;
