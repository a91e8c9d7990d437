/** A heading, paragraph, list item, table row or piece of code, as plain text. */
export interface DocumentBlock {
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
export interface ParsedDocument {
  title?: string;
  blocks: DocumentBlock[];
}

/** A file that cannot be used. The message says why and what to do, and follows the file's name. */
export class Unreadable extends Error {}
