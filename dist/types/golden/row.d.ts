import { type Draft } from './shapes/read-case.js';
import type { FieldMap } from './shapes/tools.js';
/**
 * The case in one plain row, by the usual column names and `fields`, or else what is wrong with the row. The row may
 * come from production, so `file://` in it is only text.
 */
export declare function caseFromRow(plain: unknown, fields: FieldMap, { file, line }: {
    file: string;
    line: number;
}): {
    draft?: Draft;
    problems: string[];
};
