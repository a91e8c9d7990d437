/** A heading, paragraph, list item, table row or piece of code, as plain text. */
export interface Block {
    text: string;
    /** 1 to 6 for a heading. */
    level?: number;
    /** The first row of the table that this is a later row of. */
    tableHead?: string;
    isCode?: boolean;
    /** All of its words are links, as in a menu or a table of contents. */
    isLink?: boolean;
    /** In a PDF, from 1. */
    page?: number;
}
/** What every format is read into. */
export interface Document {
    title?: string;
    blocks: Block[];
}
/** A file that cannot be used. The message says why and what to do, and follows the file's name. */
export declare class Unreadable extends Error {
}
