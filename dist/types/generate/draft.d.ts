import type { Turn } from '../model/case.js';
import type { SourcePassage } from './documents/cut.js';
/** Each is also the tag of its cases. */
export type Kind = 'one-passage' | 'two-passages' | 'follow-up' | 'unanswerable';
/** A sentence as Claude was shown it. The offsets are into its passage's text. */
export interface SourceSentence {
    passage: SourcePassage;
    start: number;
    end: number;
    text: string;
}
export interface Fact {
    text: string;
    /** The sentences that are said to state it. */
    sentences: SourceSentence[];
}
/** A case as Claude wrote it, before it is screened. */
export interface Draft {
    kind: Kind;
    query: string;
    history: Turn[];
    passages: SourcePassage[];
    facts: Fact[];
}
/** A fact may also name a heading or a table's first row, which a passage can have without having the fact. */
export declare function mainSentenceOf({ text, sentences }: Fact): SourceSentence[];
/** Two passages are needed only where the facts rest on both, and not where one merely mentions the subject. */
export declare function kindOf({ history, facts }: Pick<Draft, 'history' | 'facts'>): Kind;
/** Why a draft is dropped, in words that follow a number. */
export declare const FLAWS: {
    readonly unfounded: "with a fact that its sentences do not state";
    readonly giveaway: "that gave the answer away";
    readonly answered: "meant to be unanswerable that a passage answers";
    readonly duplicate: "too like another case";
    readonly deleted: "written before and since deleted";
};
export type Flaw = keyof typeof FLAWS;
