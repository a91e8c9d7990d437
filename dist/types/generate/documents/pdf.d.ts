import { type Document } from './document.js';
export declare function readPdf(bytes: Uint8Array, warn: (message: string) => void): Promise<Document>;
