import * as z from 'zod';
export declare const share: z.ZodNumber;
export declare const amount: z.ZodInt;
export declare const interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
/** NaN for no values: an empty run has no score. */
export declare function mean(values: readonly number[]): number;
