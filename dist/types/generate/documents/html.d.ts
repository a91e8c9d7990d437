import type { Document } from './document.js';
/** The words of a page without its menus: those of its `main` element, if it has one. */
export declare function readHtml(html: string): Document;
