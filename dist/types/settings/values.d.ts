import * as z from 'zod';
export declare const text: z.ZodString;
export declare const apiKey: z.ZodString;
export declare const flag: z.ZodBoolean;
export declare const texts: z.ZodArray<z.ZodString>;
export declare const url: z.ZodURL;
export declare const seconds: z.ZodNumber;
export declare const dollars: z.ZodNumber;
export declare const share: z.ZodNumber;
export declare function whole(least: number, most: number): z.ZodInt;
export declare function choice<const Options extends readonly [string, ...string[]]>(...options: Options): z.ZodEnum<{ [k_1 in Options[number]]: k_1; } extends infer T ? { [k in keyof T]: T[k]; } : never>;
export declare const variant: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
    prompt: z.ZodString;
    system: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    name: z.ZodString;
}, z.core.$strict>, z.ZodObject<{
    command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
    timeout: z.ZodOptional<z.ZodNumber>;
    name: z.ZodString;
}, z.core.$strict>, z.ZodObject<{
    url: z.ZodURL;
    headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    timeout: z.ZodOptional<z.ZodNumber>;
    name: z.ZodString;
}, z.core.$strict>]>;
export declare const retriever: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
    command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
    timeout: z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>, z.ZodObject<{
    url: z.ZodURL;
    headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    timeout: z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>]>;
export declare const fields: z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    passages: z.ZodOptional<z.ZodString>;
    query: z.ZodOptional<z.ZodString>;
    answerable: z.ZodOptional<z.ZodString>;
    expected_passages: z.ZodOptional<z.ZodString>;
    tags: z.ZodOptional<z.ZodString>;
    waive: z.ZodOptional<z.ZodString>;
    answer: z.ZodOptional<z.ZodString>;
    answers: z.ZodOptional<z.ZodString>;
    label: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare const price: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    'cache-read': z.ZodOptional<z.ZodNumber>;
    'cache-write': z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>;
export declare const prices: z.ZodRecord<z.ZodString, z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    'cache-read': z.ZodOptional<z.ZodNumber>;
    'cache-write': z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>>;
export type Price = z.infer<typeof price>;
export declare const shard: z.ZodString;
export declare function parseShard(value: string): {
    index: number;
    count: number;
};
export {};
