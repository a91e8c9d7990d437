import { type GoldenCase, type Label, type Passage } from './case.js';
export interface OwnShapeCase {
    id: string;
    query: string;
    passages: Passage[];
    answer?: string;
    answers?: Record<string, string>;
    answerable: boolean;
    expected_passages: string[];
    tags: string[];
    waive?: string;
    label?: Label;
}
/** A case as it would be written in faithgate's own shape, whatever shape it was read from. */
export declare function toOwnShape(goldenCase: GoldenCase): OwnShapeCase;
