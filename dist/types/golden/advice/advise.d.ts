import type { FileLog } from '../file-log.js';
import type { Mapping } from '../formats/value.js';
import type { Columns } from '../shapes/columns.js';
import type { Draft } from '../shapes/read-case.js';
import type { FieldMap } from '../shapes/tools.js';
/** One file, as it was read. */
export interface Outcome {
    rows: readonly Mapping[];
    drafts: readonly Draft[];
    columns: Columns;
    fields: FieldMap;
    /** Columns with a field's name but another meaning. */
    ignored: ReadonlySet<string>;
    /** The keys that the rows stood under. */
    lists: Iterable<string>;
}
/**
 * Logs how a file was read, and every sign that its author meant something else. Returns why a built-in prompt must not
 * answer its cases unasked, if it must not.
 */
export declare function advise({ rows, drafts, columns, fields, ignored, lists }: Outcome, log: FileLog): string | undefined;
