export declare function parquetRows(path: string): AsyncGenerator<Record<string, unknown>>;
