import * as z from 'zod';
export declare function parseShard(value: string): {
    index: number;
    count: number;
};
/** The run as a whole, and where its reports go. */
export declare const runSettings: {
    config: z.ZodOptional<z.ZodString>;
    shard: z.ZodOptional<z.ZodString>;
    merge: z.ZodDefault<z.ZodArray<z.ZodString>>;
    out: z.ZodDefault<z.ZodString>;
    verbose: z.ZodDefault<z.ZodBoolean>;
};
