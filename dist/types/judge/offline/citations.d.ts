import type { Passage } from '../../model/case.js';
/** The ids and titles by which an answer may cite the passages, in lower case. */
export declare const namesOf: (passages: readonly Passage[]) => Set<string>;
/** Numbered markers such as `[1]` stay, for whatever removes the rest of the markup. */
export declare function withoutCitations(sentence: string, names: ReadonlySet<string>): string;
