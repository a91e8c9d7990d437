/** A number or a month, in the one form that all its spellings share. */
export interface Figure {
    key: string;
    kind: 'number' | 'month' | 'amount';
    /** What it counts, where the text says so. "$5" and "5" agree, but "$5" and "€5" do not. */
    unit?: string | undefined;
}
/** Captures each figure whole, so that splitting a text by it gives words and figures in turn. */
export declare const FIGURE: RegExp;
/** Moves into a figure what stands apart from it: "2 to 3 million" starts at 2 million. */
export declare const withWholeFigures: (text: string) => string;
/** Reads what `FIGURE` captured. A date is several figures, so that "March 2024" is found in "2024-03-05". */
export declare function figuresIn(written: string): Figure[];
