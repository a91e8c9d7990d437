import type { Verdict } from '../../model/claim.js';
import { type Wording } from './cells.js';
import type { Question } from './question.js';
import type { Source, SourceIndex } from './sources.js';
export interface Finding {
    verdict: Verdict;
    sources: Source[];
}
export declare const UNSUPPORTED: Finding;
export declare const isYesOrNo: (text: string) => boolean;
/** Nothing, unless the statement is too short to mean anything without the query. */
export declare function checkAlone(statement: Wording, question: Question, index: SourceIndex): Finding | undefined;
