import type { Document } from './document.js';
export declare function readMarkdown(text: string, dialect: 'markdown' | 'mdx'): Promise<Document>;
