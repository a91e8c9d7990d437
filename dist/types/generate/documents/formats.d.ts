import { type Document } from './document.js';
export interface Format {
    mostMegabytes: number;
    read(bytes: Uint8Array, warn: (message: string) => void): Promise<Document>;
}
export declare const FORMAT_NAMES = "Markdown, MDX, HTML, text or PDF";
export declare const formatOf: (path: string) => Format | undefined;
