export interface Field {
    /** `orders[2].status`. A very long path keeps its end. */
    path: string;
    /** The nearest key: `status`. */
    key: string;
    /** The list items that it stands in, outermost first, each known by where it starts. */
    items: readonly number[];
    /** Where the value stands, inside its quotes if it has any. */
    start: number;
    end: number;
}
/** Undefined unless the whole text is JSON or JSON Lines, in a code fence or not. */
export declare function fieldsOf(text: string): Field[] | undefined;
/** What a part of a JSON string stands for. */
export declare const unescaped: (written: string) => string;
/** Makes `\n` a line break and keeps every offset, so that a long string can be cut into sentences in place. */
export declare const withLineBreaks: (written: string) => string;
