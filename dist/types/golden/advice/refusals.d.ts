import type { FileLog } from '../file-log.js';
import type { Columns } from '../shapes/columns.js';
import type { Draft } from '../shapes/read-case.js';
import { type UnreadColumns } from './unread.js';
/** Points to the surest mark: a flag, then a value, then a reference answer, then where the cases are kept. */
export declare function warnOfRefusalMarks({ unread, drafts, lists }: {
    unread: UnreadColumns;
    drafts: readonly Draft[];
    lists: Iterable<string>;
}, columns: Columns, log: FileLog): void;
