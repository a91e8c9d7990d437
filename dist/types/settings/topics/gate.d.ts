import type * as z from 'zod';
/** What decides the verdict. */
export declare const gateSettings: {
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
    'gate-variants': z.ZodDefault<z.ZodArray<z.ZodString>>;
    'base-report': z.ZodOptional<z.ZodString>;
};
