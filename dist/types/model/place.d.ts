/** The `file` of the cases that a program hands over. Their `line` is their place in its list, from 1. */
export declare const INLINE = "<cases>";
/** Where a case was written, as its author would look for it. */
export declare function placeOf({ file, line }: {
    file: string;
    line?: number;
}): string;
/** Other places in the file that a message has named already. */
export declare function linesOf(file: string, lines: readonly number[]): string;
