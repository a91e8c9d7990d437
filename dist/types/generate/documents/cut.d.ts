import type { Document } from './document.js';
/** A part of a document, of about the size that retrievers use. */
export interface SourcePassage {
    id: string;
    file: string;
    /** The document's title, and the headings that the text stands under. */
    title: string;
    text: string;
    /** How many of its characters could hold an answer: neither headings nor links do. */
    substance: number;
}
export declare const slugOf: (text: string) => string;
/** Cuts at headings and pages, and where a section is long. A passage's id is its file and its heading or page. */
export declare function cutIntoPassages({ title, blocks }: Document, file: string): SourcePassage[];
