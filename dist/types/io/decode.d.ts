export declare function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
/** A file's text without its byte-order mark and with LF line ends, so that every way of saving it reads the same. */
export declare function decodeText(bytes: Uint8Array): string;
/** What to tell the user about a file that is not UTF-8. If most of it is, every accent in it comes out damaged. */
export declare function encodingNotice(bytes: Uint8Array): {
    text: string;
    isDamaged: boolean;
} | undefined;
/** Undefined, which JSON cannot express, when the text is not JSON. */
export declare function parseJson(text: string): unknown;
