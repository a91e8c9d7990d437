import * as z from 'zod';
/** An object that refuses unknown keys and suggests the nearest known one. */
export declare function closed<Shape extends z.ZodRawShape>(shape: Shape, expected: string): z.ZodObject<{ -readonly [P in keyof Shape]: Shape[P]; }, z.core.$strict>;
export declare const text: z.ZodString;
export declare const flag: z.ZodBoolean;
export declare const texts: z.ZodArray<z.ZodString>;
export declare const url: z.ZodURL;
export declare const seconds: z.ZodNumber;
export declare const dollars: z.ZodNumber;
export declare const share: z.ZodNumber;
export declare function whole(least: number, most: number): z.ZodInt;
export declare function choice<const Options extends readonly [string, ...string[]]>(...options: Options): z.ZodEnum<{ [k_1 in Options[number]]: k_1; } extends infer T ? { [k in keyof T]: T[k]; } : never>;
