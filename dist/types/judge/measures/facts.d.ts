import type { Case } from '../../model/case.js';
import { type Reviewer, type Taken } from './measure.js';
export declare const FACTS_PROMPT: import("./measure.js").Prompt<{
    facts: {
        sentence: number;
        fact: string;
    }[];
}>;
/** With no model to pick the facts out of a reference, each of its sentences is one. */
export declare const writtenFacts: ({ expected_facts, reference }: Case) => string[];
/** A reference is read once: every variant and repeat makes the same request, and so is held to the same facts. */
export declare function factsOf(goldenCase: Case, reviewer: Reviewer): Promise<Taken<string[]>>;
