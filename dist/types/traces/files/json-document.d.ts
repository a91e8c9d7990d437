import { type OnRecord, type RecordReader } from './json-lines.js';
export declare class JsonDocument implements RecordReader {
    #private;
    constructor(onRecord: OnRecord);
    write(text: string): void;
    end(): void;
}
