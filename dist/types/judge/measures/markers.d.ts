import { type Passage } from '../../model/case.js';
export interface Marker {
    /** What is cited, as written: `[2]` for each number of `[1, 2]`. */
    text: string;
    start: number;
    end: number;
    /** The places, from 1, of the passages that it can mean. None, when it names a passage that does not exist. */
    passages: number[];
    /** True for "passage 3" in running text, which may only talk about the passage. */
    inProse: boolean;
}
export declare function markersIn(answer: string, passages: readonly Passage[]): Marker[];
/** The text without its bracketed markers, for comparing it with other text. */
export declare const withoutMarkers: (text: string, passages: readonly Passage[]) => string;
