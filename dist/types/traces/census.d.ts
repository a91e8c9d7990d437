/** Milliseconds since 1970: from `since`, up to but without `until`. */
export interface Window {
    since: number | undefined;
    until: number | undefined;
}
/**
 * The little that is kept of every trace, by its rank: how many spans it has, whether it began in the window, and
 * what came of examining it. It is a hash table in typed arrays, as a Map of a million ids takes over 100 MB.
 */
export declare class Census {
    #private;
    readonly hasWindow: boolean;
    constructor(window: Window);
    addSpan(rank: number, time: number | undefined): void;
    /** A trace goes by its earliest span, so that it belongs to one window alone. */
    placeOf(rank: number): 'before' | 'within' | 'after' | 'unknown';
    spansOf(rank: number): number;
    /** A number from 1 to 255 of the caller's choosing, or 0 until one is set. */
    outcomeOf(rank: number): number;
    setOutcome(rank: number, outcome: number): void;
    ranks(): Generator<number>;
}
