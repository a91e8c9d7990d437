/** The letters and numbers alone, without Markdown's or HTML's markup. Numbers are bracketed, so that 5 is not in 50. */
export declare const lettersOf: (text: string) => string;
export declare const isQuotable: (text: string) => boolean;
/** Whether a passage has these words. Lines are looked for one by one, since list markers may stand between them. */
export declare function holdsQuotation(passageText: string, quotation: string): boolean;
