export interface Skip {
    reason: string;
    fix: string | null;
}
export declare const SKIPS: {
    readonly brokenRecord: Skip;
    readonly damagedFile: Skip;
    readonly noTraceId: Skip;
    readonly noTime: Skip;
    readonly rowWithoutEvidence: Skip;
    readonly noModelCall: Skip;
    readonly failed: Skip;
    readonly retrievalFailed: Skip;
    readonly notCaptured: Skip;
    readonly cut: Skip;
    readonly noAnswer: Skip;
    readonly noQuestion: Skip;
    readonly noEvidence: Skip;
    readonly evidenceNotCaptured: Skip;
    readonly badRow: Skip;
    readonly tooManySpans: Skip;
    readonly tooLarge: Skip;
};
export declare const notFound: (field: string, path: string) => Skip;
export declare function unknownRecord(keys: readonly string[]): Skip;
/** A skip in the list that says why nothing can be judged. */
export declare const skipLine: ({ reason, count, fix }: Skip & {
    count: number;
}) => string;
/** Counts skips by reason, and remembers one place to look for each. */
export declare class Tally {
    #private;
    add({ reason, fix }: Skip, example?: string): void;
    /** The commonest first. */
    get entries(): (Skip & {
        count: number;
    })[];
}
