/** An answer sentence that says something about the world. */
export interface Assertion {
    sentence: number;
    start: number;
    end: number;
    /** The sentence without its layout and citations. Links and tags stay, since a reviewer should see them. */
    claim: string;
    /** The part of it that the passages must support. */
    checked: string;
}
/** Leaves out refusals, courtesies, questions, headings and lead-ins. */
export declare function assertionsIn(answer: string, query: string, sourceNames: ReadonlySet<string>): {
    assertions: Assertion[];
    declines: boolean;
};
