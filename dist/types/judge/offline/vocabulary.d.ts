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
export declare const ORDINALS: string[];
export declare const SCALES: ReadonlyMap<string, number>;
export declare const MONTHS: string[];
/** Quantities with no exact value, which are compared only with each other. */
export declare const AMOUNTS: ReadonlySet<string>;
/** Changing one of these changes a number as surely as changing its digits. */
export declare const PERIODS: ReadonlyMap<string, string>;
/** Read as units only right after a number. */
export declare const UNITS: ReadonlyMap<string, string>;
/** A negation reaches past these, and past adverbs in -ly, to the word that it is about. */
export declare const PASS_NEGATION: ReadonlySet<string>;
/** Words that start a new clause, which a negation before them does not reach. */
export declare const CLAUSE_OPENERS: ReadonlySet<string>;
/** Words that shape a question, and that its answer need not repeat. */
export declare const QUESTION_WORDS: ReadonlySet<string>;
/** What a record can say has become of a thing. An answer that uses one of these needs a field that says so. */
export declare const STATES: ReadonlySet<string>;
/** Words that an answer adds to make a sentence of a record's fields. */
export declare const RECORD_FRAMING: ReadonlySet<string>;
