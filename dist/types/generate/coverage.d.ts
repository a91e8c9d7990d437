import type { Case } from '../model/case.js';
import type { SourcePassage } from './documents/cut.js';
import type { Kind } from './draft.js';
/** One question to ask Claude for. */
export interface Assignment {
    passage: SourcePassage;
    kind: Kind;
    /** The questions that have been written on the passage, whether or not they were kept. */
    asked: readonly string[];
    /** How often the passage has been used before. */
    tries: number;
}
/** Which passages have questions, and so which to ask about next. */
export declare class Coverage {
    #private;
    constructor(passages: readonly SourcePassage[]);
    /** The least used passages, each once. */
    next(most: number): Assignment[];
    /** Notes a try on these passages, and the question that came of it, if any. */
    use(passages: readonly Pick<SourcePassage, 'id' | 'text'>[], query?: string): void;
    /** An unanswerable case was written from its first passage. The others are only what matched it best. */
    add({ query, answerable, passages }: Pick<Case, 'query' | 'answerable' | 'passages'>): void;
    /** For a passage that has nothing more to ask about. */
    close({ id }: SourcePassage): void;
}
