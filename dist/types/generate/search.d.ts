import type { SourcePassage } from './documents/cut.js';
/** The stems and numbers that make a text specific. */
export declare const wordsOf: (text: string) => Set<string>;
/** How many of the words are among the others, from 0 to 1. */
export declare const shareIn: (words: ReadonlySet<string>, others: ReadonlySet<string>) => number;
/** Finds the passages that share the most rare words with a text. */
export declare class PassageSearch {
    #private;
    constructor(passages: readonly SourcePassage[]);
    best(text: string, most: number): SourcePassage[];
}
