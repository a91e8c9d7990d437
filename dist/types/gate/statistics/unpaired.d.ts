/** One run's mean of values from 0 to 1, such as its share of flawed answers. */
export interface Observed {
    mean: number;
    answers: number;
}
export interface Departure {
    /** The earlier runs' mean, and this run's minus that. */
    before: number;
    delta: number;
    interval: [number, number];
    /** The chance that an ordinary run comes out this high, and this low. */
    pAbove: number;
    pBelow: number;
}
/** Holds one run against at least one earlier run of other questions, allowing for both sampling and wander. */
export declare function unpairedTest(now: Observed, earlier: readonly Observed[]): Departure;
