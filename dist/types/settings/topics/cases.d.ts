import type * as z from 'zod';
/**
 * What a column can hold: a field, or a part of the passages. `reference_passages` are what should have been retrieved,
 * and stand in only where nothing says what was.
 */
export declare const ROLES: readonly [...("error" | "answers" | "id" | "passages" | "query" | "history" | "vars" | "answer" | "answerable" | "expected_passages" | "expected_facts" | "reference" | "tags" | "waive" | "label" | "origin")[], "reference_passages", "passage_ids", "tool_results"];
export type Role = (typeof ROLES)[number];
/** Which cases there are, and how their files are read. */
export declare const casesSettings: {
    golden: z.ZodDefault<z.ZodArray<z.ZodString>>;
    fields: z.ZodOptional<z.ZodObject<{
        error: z.ZodOptional<z.ZodString>;
        answers: z.ZodOptional<z.ZodString>;
        id: z.ZodOptional<z.ZodString>;
        passages: z.ZodOptional<z.ZodString>;
        time: z.ZodOptional<z.ZodString>;
        query: z.ZodOptional<z.ZodString>;
        history: z.ZodOptional<z.ZodString>;
        vars: z.ZodOptional<z.ZodString>;
        answer: z.ZodOptional<z.ZodString>;
        answerable: z.ZodOptional<z.ZodString>;
        expected_passages: z.ZodOptional<z.ZodString>;
        expected_facts: z.ZodOptional<z.ZodString>;
        reference: z.ZodOptional<z.ZodString>;
        tags: z.ZodOptional<z.ZodString>;
        waive: z.ZodOptional<z.ZodString>;
        label: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        passage_ids: z.ZodOptional<z.ZodString>;
        reference_passages: z.ZodOptional<z.ZodString>;
        tool_results: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>;
    'case-lists': z.ZodDefault<z.ZodArray<z.ZodString>>;
    'join-rows': z.ZodOptional<z.ZodString>;
    tags: z.ZodDefault<z.ZodArray<z.ZodString>>;
};
