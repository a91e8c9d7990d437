export declare function storedRows(path: string): AsyncGenerator<Record<string, unknown>>;
