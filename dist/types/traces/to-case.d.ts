import { type Case } from '../model/case.js';
import type { TraceFields } from './formats/logs.js';
import { type Skip } from './skips.js';
import type { Span } from './span.js';
import { type Fields } from './values.js';
/** What is judged. */
export interface Content extends Pick<Case, 'query' | 'history' | 'vars'>, Partial<Pick<Case, 'tags'>> {
    passages: NonNullable<Case['passages']>;
    answer: string;
    /** What the reader of the report should know about how this was read, as the end of "3 cases ...". */
    remark?: string | undefined;
}
export interface CaseRules {
    fields: TraceFields;
    /** The attributes that the audit is broken down by. */
    attributes: readonly string[];
    readRow(row: Fields): Content | Skip;
}
export interface Origin {
    id: string;
    file: string;
    line: number;
}
export interface Judgeable {
    case: Case;
    remark: string | undefined;
}
export declare function toCase(spans: readonly Span[], { id, file, line }: Origin, rules: CaseRules): Judgeable | Skip;
