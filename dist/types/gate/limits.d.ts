import * as z from 'zod';
/** The settings that the decision depends on, as a report records them. */
export declare const limitsSchema: z.ZodObject<{
    threshold: z.ZodNumber;
    'min-case-score': z.ZodNullable<z.ZodNumber>;
    'max-hallucination-rate': z.ZodNullable<z.ZodNumber>;
    'max-refusal-rate': z.ZodNullable<z.ZodNumber>;
    'max-error-rate': z.ZodNumber;
    'min-recall': z.ZodNullable<z.ZodNumber>;
    'max-regression': z.ZodNullable<z.ZodNumber>;
    'max-newly-flawed': z.ZodNullable<z.ZodNumber>;
    refusals: z.ZodEnum<{
        zero: "zero";
        exclude: "exclude";
    }>;
    'on-missing-base': z.ZodEnum<{
        fail: "fail";
        warn: "warn";
    }>;
    'warn-only': z.ZodBoolean;
}, z.core.$strip>;
export type Limits = z.infer<typeof limitsSchema>;
