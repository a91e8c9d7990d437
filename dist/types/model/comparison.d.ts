import * as z from 'zod';
/** `delta` is this variant minus the other side. `p` is corrected for multiple comparisons; `interval` is not. */
export declare const differenceSchema: z.ZodObject<{
    delta: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    p: z.ZodNumber;
    verdict: z.ZodEnum<{
        better: "better";
        worse: "worse";
        unclear: "unclear";
    }>;
}, z.core.$strip>;
/** A difference in one figure of the gate's table, over the cases that have it on both sides. */
declare const changeSchema: z.ZodObject<{
    delta: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    p: z.ZodNumber;
    verdict: z.ZodEnum<{
        better: "better";
        worse: "worse";
        unclear: "unclear";
    }>;
    before: z.ZodNumber;
    now: z.ZodNumber;
    pairs: z.ZodInt;
    cases: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
/** The top-level difference is in the mean score; `flawed` is the one in the share of flawed answers. */
export declare const comparisonSchema: z.ZodObject<{
    delta: z.ZodNumber;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    p: z.ZodNumber;
    verdict: z.ZodEnum<{
        better: "better";
        worse: "worse";
        unclear: "unclear";
    }>;
    variant: z.ZodString;
    against: z.ZodEnum<{
        base: "base";
        control: "control";
    }>;
    pairs: z.ZodInt;
    detectable: z.ZodNumber;
    flawed: z.ZodObject<{
        delta: z.ZodNumber;
        interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
        p: z.ZodNumber;
        verdict: z.ZodEnum<{
            better: "better";
            worse: "worse";
            unclear: "unclear";
        }>;
    }, z.core.$strip>;
    newly_flawed: z.ZodArray<z.ZodString>;
    newly_refused: z.ZodArray<z.ZodString>;
    fixed: z.ZodArray<z.ZodString>;
    measures: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
        delta: z.ZodNumber;
        interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
        p: z.ZodNumber;
        verdict: z.ZodEnum<{
            better: "better";
            worse: "worse";
            unclear: "unclear";
        }>;
        before: z.ZodNumber;
        now: z.ZodNumber;
        pairs: z.ZodInt;
        cases: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>;
    errors: z.ZodOptional<z.ZodObject<{
        delta: z.ZodNumber;
        interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
        p: z.ZodNumber;
        verdict: z.ZodEnum<{
            better: "better";
            worse: "worse";
            unclear: "unclear";
        }>;
        cases: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Difference = z.infer<typeof differenceSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export {};
