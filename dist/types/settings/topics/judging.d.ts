import * as z from 'zod';
/** Who judges, and what is measured. */
export declare const judgingSettings: {
    judge: z.ZodDefault<z.ZodEnum<{
        claude: "claude";
        offline: "offline";
    }>>;
    'judge-model': z.ZodDefault<z.ZodString>;
    thinking: z.ZodDefault<z.ZodBoolean>;
    'on-missing-key': z.ZodDefault<z.ZodEnum<{
        fail: "fail";
        offline: "offline";
        skip: "skip";
    }>>;
    measures: z.ZodDefault<z.ZodArray<z.ZodEnum<{
        severity: "severity";
        completeness: "completeness";
        relevance: "relevance";
        citations: "citations";
    }>>>;
    'review-model': z.ZodOptional<z.ZodString>;
    accept: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodObject<{
        claim: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strict>>>>;
};
