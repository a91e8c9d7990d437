import { type Passage } from '../../model/case.js';
import type { FileLog } from '../file-log.js';
import { type Mapping } from '../formats/value.js';
import type { Columns } from './columns.js';
import { type PassageRules } from './passages.js';
/** Reads the passages of one file's rows, from all the columns that have a part in them. */
export declare class EvidenceReader {
    #private;
    constructor(columns: Columns, rules: PassageRules, log: FileLog);
    /** `written` is what the passages column holds. `passages` have their ids from other columns, and the tools' results. */
    read(row: Mapping, hasAnswer: boolean): {
        written?: Passage[];
        passages?: Passage[];
    };
    /** A conversation that was written by hand may name files. What a tool returned is only ever text. */
    ofMessages(passages: readonly Passage[] | undefined): Passage[] | undefined;
}
