import { type Reviewer, type Taken } from '../judge/measures/measure.js';
import type { Assignment } from './coverage.js';
import { type Draft, type Flaw } from './draft.js';
import { type PassageSearch } from './search.js';
/** With no draft, the passage had nothing to ask about. */
export type Written = Taken<{
    draft?: Draft;
    flaw?: Flaw;
}>;
/** Asks Claude for one case. */
export declare function writeDraft(assignment: Assignment, search: PassageSearch, reviewer: Reviewer): Promise<Written>;
