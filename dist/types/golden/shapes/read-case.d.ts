import { type Case } from '../../model/case.js';
import { type FileLog } from '../file-log.js';
import { type Mapping } from '../formats/value.js';
import type { Columns, Picked } from './columns.js';
import { FieldReader } from './field-reader.js';
import { type PassageRules } from './passages.js';
/** A case whose id, if it was written without one, is yet to be derived. */
export interface Draft extends Omit<Case, 'id'> {
    id: string | undefined;
    /** What an id is derived from: the query and passages as written, and in a list of messages the questions before. */
    basis?: Pick<Case, 'query' | 'passages'> & {
        thread?: string;
    };
}
/** Turns the rows of one file into cases. */
export declare class CaseReader {
    #private;
    readonly fields: FieldReader;
    constructor(columns: Columns, rules: PassageRules, log: FileLog);
    /** Each faulty field is a problem of its own. Without a sound query there is no case. */
    read(row: Mapping, pickedQuery: Picked): Draft | undefined;
}
