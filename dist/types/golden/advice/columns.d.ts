import type { FileLog } from '../file-log.js';
import type { Columns } from '../shapes/columns.js';
import type { Draft } from '../shapes/read-case.js';
import { type FieldMap } from '../shapes/tools.js';
import { type UnreadColumns } from './unread.js';
/** Says which columns were picked, unless they are all faithgate's own. */
export declare function notePicked(columns: Columns, drafts: readonly Draft[], ignored: ReadonlySet<string>, log: FileLog): void;
/** Warns of each choice that could make a run pass for the wrong reason. */
export declare function warnOfChoices(columns: Columns, fields: FieldMap, drafts: readonly Draft[], unread: UnreadColumns, log: FileLog): void;
/** Unknown columns are ignored, so `answerble: false` would otherwise change a verdict without a word. */
export declare function warnOfMisspellings(drafts: readonly Draft[], fields: FieldMap, log: FileLog): void;
