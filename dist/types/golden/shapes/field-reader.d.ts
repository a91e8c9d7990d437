import type { FieldName } from '../../model/case.js';
import { Fault, type FileLog } from '../file-log.js';
import type { Mapping } from '../formats/value.js';
import type { Columns, Picked } from './columns.js';
type Convert<T> = (picked: Picked) => T;
type Excuse = (picked: Picked, fault: Fault) => boolean;
/** Reads one field of a row, with the strictness that its name deserves. */
export declare class FieldReader {
    #private;
    /** Columns that have a field's name but, in this tool's file, another meaning. */
    readonly ignored: Set<string>;
    constructor(columns: Columns, log: FileLog);
    /** A value that does not fit is a problem, unless `excuse` deals with it. */
    strict<T>(row: Mapping, field: FieldName, convert: Convert<T>, excuse?: Excuse): T | undefined;
    /** In another tool's file, a column such as `label` can mean anything. What does not fit the field is passed over. */
    ifSound<T>(row: Mapping, field: FieldName, convert: Convert<T>): T | undefined;
    /** For names that are everyday words too: a `history` may be a change log, in a file that is otherwise sound. */
    orWarning<T>(row: Mapping, field: FieldName, convert: Convert<T>): T | undefined;
    /** What the condition that `fields` gives for this field comes to, if it gives one. */
    outcome(row: Mapping, field: FieldName): {
        holds?: boolean;
        isFilled: boolean;
        why: string;
    } | undefined;
}
export {};
