export interface Passage {
    id: string;
    text: string;
}
/** The variant that a case's plain `answer` belongs to. */
export declare const RECORDED = "recorded";
export type Label = 'faithful' | 'unfaithful';
export interface GoldenCase {
    id: string;
    query: string;
    /** Absent when the case has no passages field, which differs from an empty list: the latter retrieved nothing. */
    passages?: Passage[];
    /** Recorded answers by variant name, in the file's order. */
    answers: Map<string, string>;
    answerable: boolean;
    expectedPassages: string[];
    tags: string[];
    waive?: string;
    label?: Label;
    /** Relative to the working directory, with forward slashes. */
    file: string;
    line: number;
    /** The field names that the case was written with, for messages about one that it lacks. */
    columns: readonly string[];
}
/** A passage written without an id is known by its place, as answers cite it. */
export declare const passageIdAt: (index: number) => string;
