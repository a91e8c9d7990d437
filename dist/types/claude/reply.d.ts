import * as z from 'zod';
/** What is kept of a response. The cache stores this shape. */
export declare const replySchema: z.ZodObject<{
    text: z.ZodString;
    stopReason: z.ZodString;
    refusalCategory: z.ZodOptional<z.ZodString>;
    thought: z.ZodBoolean;
    tokens: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        cacheRead: z.ZodNumber;
    }, z.core.$strip>;
    ms: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
export type Reply = z.infer<typeof replySchema>;
/** Undefined when the body is not a message, as when a proxy answers 200 with a page of HTML. */
export declare function toReply(body: unknown, ms: number | null): Reply | undefined;
/** Whether a case's error is the model's refusal, which running again would not mend. */
export declare const wasDeclined: (error: string) => boolean;
/** Why a reply that did not end normally cannot be used; undefined when it did. */
export declare function abnormalEnd({ stopReason, refusalCategory }: Reply): string | undefined;
