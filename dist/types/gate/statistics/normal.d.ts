/** The standard normal deviates with 2.5% and 20% of the distribution above them. */
export declare const Z_95 = 1.959963984540054;
export declare const Z_POWER_80 = 0.8416212335729143;
/** P(Z > z) for a standard normal Z, with its relative precision kept far into the tail. */
export declare function normalTail(z: number): number;
/** The z ≥ 0 that has `tail`, at most one half, above it. */
export declare function normalDeviate(tail: number): number;
