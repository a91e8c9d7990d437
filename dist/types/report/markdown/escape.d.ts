/** Users' text as a quoted YAML string for a code block. It is pasted, so it is made inert by escapes that read back exactly. */
export declare const yamlString: (value: string) => string;
/** Users' text as one line of Markdown that shows exactly that text, in a paragraph, list item or table cell. */
export declare function text(value: string, most?: number): string;
/** Users' text with its line breaks, in a fence that it cannot close. */
export declare function codeBlock(value: string, most?: number, language?: string): string;
export declare const fold: (summary: string, blocks: readonly string[]) => string[];
