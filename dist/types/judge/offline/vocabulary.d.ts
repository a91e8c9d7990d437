/** Words that carry grammar and no facts. */
export declare const FUNCTION_WORDS: ReadonlySet<string>;
/**
 * Words that a faithful paraphrase adds freely, in any inflection. By line: talk about the sources, verbs of
 * reporting, links between sentences, hedges and emphasis, and words too general to be a fact.
 */
export declare const GENERAL_WORDS: ReadonlySet<string>;
export declare const NEGATIONS: ReadonlySet<string>;
/** Words that can stand for a negation in a paraphrase, but are too often something else to be read as one. */
export declare const NEAR_NEGATIONS: ReadonlySet<string>;
export declare const NUMBER_WORDS: ReadonlyMap<string, number>;
/** Changing one of these changes a number as surely as changing its digits. */
export declare const PERIODS: ReadonlySet<string>;
/** Words that start a new clause, which a negation before them does not reach. */
export declare const CLAUSE_OPENERS: ReadonlySet<string>;
