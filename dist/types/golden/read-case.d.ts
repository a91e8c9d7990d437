import { type GoldenCase } from './case.js';
import type { Columns, Picked } from './columns.js';
import { type Findings } from './findings.js';
import { type PassageRules } from './passages.js';
import type { Mapping } from './value.js';
/** A case whose id, if it was written without one, is yet to be derived. */
export type Draft = Omit<GoldenCase, 'id'> & {
    id: string | undefined;
};
export declare class CaseReader {
    #private;
    /** Columns that have a field's name but, in this tool's file, another meaning. */
    readonly ignored: Set<string>;
    constructor(columns: Columns, rules: PassageRules, findings: Findings);
    /** Each faulty field is a problem of its own. Without a sound query there is no case. */
    read(row: Mapping, pickedQuery: Picked): Draft | undefined;
}
