import { type TrendEntry } from '../model/audit.js';
/** A trend file as it was read. Lines are written back as they came, so keys of a later faithgate survive. */
export declare class TrendFile {
    #private;
    /** `name` is as the user wrote it. A file that is not wholly a trend is refused, and so is never written over. */
    constructor(name: string, cwd: string);
    get entries(): TrendEntry[];
    /** Writes the file with `entry` in the place of `replaced`, or else at the end. */
    save(entry: TrendEntry, replaced: TrendEntry | undefined): void;
}
