/** The paragraphs of plain text or of a PDF's page, with lines that were wrapped put back together. */
export declare function paragraphsOf(text: string): string[];
