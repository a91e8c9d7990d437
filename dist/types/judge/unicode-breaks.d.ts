export declare function segmenterBreaks(text: string): number[];
/** The segmenter is the slowest part of a cached run, and plain English does not need it. */
export declare function unicodeBreaks(text: string): number[];
