import type { FileLog } from '../file-log.js';
import { type Mapping } from '../formats/value.js';
import type { Columns } from '../shapes/columns.js';
import type { Draft } from '../shapes/read-case.js';
/** `answer: It is #1 in Europe` ends before the `#`, and what is cut off is never judged. */
export declare function warnOfCuts(rows: readonly Mapping[], columns: Columns, log: FileLog): void;
/** A failure that was saved as the answer would count as a claim, or worse, as a right refusal. */
export declare function warnOfFailures(drafts: readonly Draft[], columns: Columns, log: FileLog): void;
/** Exports from a database often have a row for each passage. Read as cases, each would lack the others' evidence. */
export declare function warnOfSplitCases(drafts: readonly Draft[], columns: Columns, log: FileLog): void;
