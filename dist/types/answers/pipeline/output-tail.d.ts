import type { Redact } from '../../messages/secrets.js';
/** The end of a stream of any length. Redacts before every cut, so that no cut leaves half of a secret behind. */
export declare class OutputTail {
    private readonly redact;
    private text;
    constructor(redact: Redact);
    add(chunk: string): void;
    /** At most `most` characters, without colour codes, from the start of a line where that loses little. */
    last(most?: number): string;
}
