import * as z from 'zod';
/**
 * The settings that the decision depends on. A report records them, and one that was written before a limit existed
 * opens with that limit's default. What each limit is held against is in `gate/measures.ts`.
 */
export declare const limitsSchema: z.ZodObject<{
    policy: z.ZodDefault<z.ZodEnum<{
        threshold: "threshold";
        "no-worse": "no-worse";
    }>>;
    threshold: z.ZodDefault<z.ZodNumber>;
    'min-case-score': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-hallucination-rate': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-refusal-rate': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'min-recall': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'min-completeness': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'min-relevance': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'min-citation-accuracy': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-error-rate': z.ZodDefault<z.ZodNumber>;
    'max-regression': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-newly-flawed': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-claim-drop': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    flaws: z.ZodDefault<z.ZodEnum<{
        any: "any";
        serious: "serious";
    }>>;
    refusals: z.ZodDefault<z.ZodEnum<{
        zero: "zero";
        exclude: "exclude";
    }>>;
    'on-missing-base': z.ZodDefault<z.ZodEnum<{
        fail: "fail";
        warn: "warn";
    }>>;
    'warn-only': z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>;
export type Limits = z.infer<typeof limitsSchema>;
export type LimitName = keyof Limits;
export declare const LIMIT_NAMES: LimitName[];
