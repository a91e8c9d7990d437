/** Users' text as one line of Markdown that shows exactly that text, in a paragraph, list item or table cell. */
export declare function text(value: string, most?: number): string;
/** Users' text with its line breaks, in a fence that it cannot close. */
export declare function codeBlock(value: string, most?: number): string;
