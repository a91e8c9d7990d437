/**
 * The two-sided p-value of the sign-flip permutation test: the chance of a total this far from 0, if each difference
 * were as likely to have had the other sign.
 *
 * The largest differences are enumerated exactly, and any left when the budget is spent enter as one normal term.
 * What spoils a normal approximation is a few large terms, and those are the ones counted exactly. Nothing is sampled,
 * so p has neither a seed nor a floor.
 */
export declare function signFlipP(differences: readonly number[]): number;
