import type { FileLog } from '../file-log.js';
import type { Columns } from '../shapes/columns.js';
import type { Draft } from '../shapes/read-case.js';
import { type UnreadColumns } from './unread.js';
export declare function warnOfDropped(unread: UnreadColumns, drafts: readonly Draft[], columns: Columns, log: FileLog): void;
/** A flag such as `retired: true` does not keep a case out of the gate. */
export declare function warnOfSwitches(unread: UnreadColumns, log: FileLog): void;
