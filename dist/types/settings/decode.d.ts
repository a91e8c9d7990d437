export declare function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
/** A file's text without its byte-order mark and with LF line ends, so that every way of saving it reads the same. */
export declare function decodeText(bytes: Uint8Array): string;
