/** The value at a path such as `output.hits[].text`, whether the export nests it, flattens it or holds it as JSON text. */
export declare const pathIn: (value: unknown, path: string) => unknown;
