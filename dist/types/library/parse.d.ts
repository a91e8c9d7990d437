import * as z from 'zod';
/** Checks an argument, since JavaScript callers have no compiler to warn them. `whole` is what to call it. */
export declare function parse<T>(schema: z.ZodType<T>, value: unknown, where: string, whole: string): T;
