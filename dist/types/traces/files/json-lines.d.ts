/** Takes each record of a file. A record is undefined where the text was not JSON. */
export type OnRecord = (record: unknown, line: number) => void;
/** Takes a file's text piece by piece. */
export interface RecordReader {
    write(text: string): void;
    end(): void;
}
/** Far above any real record. A longer one counts as broken, so that a wrong file cannot exhaust the memory. */
export declare const LONGEST_RECORD = 64000000;
export declare const parseRecord: (text: string) => unknown;
/** Whether the start of a file is one record a line, even with broken lines among them, and not one large document. */
export declare function isJsonLines(head: string): boolean;
export declare class JsonLines implements RecordReader {
    #private;
    constructor(onRecord: OnRecord);
    write(text: string): void;
    end(): void;
}
