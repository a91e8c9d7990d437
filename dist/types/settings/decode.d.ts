export declare function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
/** A file's text without its byte-order mark and with LF line ends, so that every way of saving it reads the same. */
export declare function decodeText(bytes: Uint8Array): string;
/** Undefined, which JSON cannot express, when the text is not JSON. */
export declare function parseJson(text: string): unknown;
