/** A change is significant when its p is below this. */
export declare const SIGNIFICANCE = 0.05;
/** Five pairs that all move the same way have p = 2/32, so no fewer than six can be significant. */
export declare const FEWEST_PAIRS = 6;
export interface PairedTest {
    /** The mean difference. */
    delta: number;
    /** A 95% interval for it, which leaves out 0 exactly when `p` is significant. */
    interval: [number, number];
    /** Two-sided, and not corrected for multiple comparisons. */
    p: number;
    /** Roughly the least true difference, spread over the cases, that these pairs would show 80% of the time. */
    detectable: number;
}
/** Tests per-case differences, from −1 to 1, against "nothing changed". Their order does not matter. */
export declare function pairedTest(differences: readonly number[]): PairedTest;
