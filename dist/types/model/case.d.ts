import * as z from 'zod';
export declare const passageSchema: z.ZodObject<{
    id: z.ZodString;
    text: z.ZodString;
    metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
}, z.core.$strip>;
declare const turnSchema: z.ZodObject<{
    role: z.ZodEnum<{
        user: "user";
        assistant: "assistant";
        system: "system";
    }>;
    content: z.ZodString;
    passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
        metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
/** The fields that a user writes. `fields`, the golden set's JSON Schema and a report's cases all follow from these. */
export declare const writtenCaseSchema: z.ZodObject<{
    id: z.ZodString;
    query: z.ZodString;
    history: z.ZodOptional<z.ZodArray<z.ZodObject<{
        role: z.ZodEnum<{
            user: "user";
            assistant: "assistant";
            system: "system";
        }>;
        content: z.ZodString;
        passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
            metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>;
    vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    passages: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
        metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>;
    answer: z.ZodOptional<z.ZodString>;
    answers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    error: z.ZodOptional<z.ZodString>;
    answerable: z.ZodBoolean;
    expected_passages: z.ZodArray<z.ZodString>;
    expected_facts: z.ZodOptional<z.ZodArray<z.ZodString>>;
    reference: z.ZodOptional<z.ZodString>;
    tags: z.ZodArray<z.ZodString>;
    waive: z.ZodOptional<z.ZodString>;
    label: z.ZodOptional<z.ZodEnum<{
        faithful: "faithful";
        unfaithful: "unfaithful";
    }>>;
    origin: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type FieldName = keyof typeof writtenCaseSchema.shape;
export declare const FIELD_NAMES: FieldName[];
declare const acceptanceSchema: z.ZodObject<{
    claim: z.ZodString;
    reason: z.ZodString;
}, z.core.$strip>;
/** A case as a report stores it, once for all variants. Its answers are stored with their results. */
export declare const reportCaseSchema: z.ZodObject<{
    id: z.ZodString;
    passages: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        text: z.ZodString;
        metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>;
    query: z.ZodString;
    history: z.ZodOptional<z.ZodArray<z.ZodObject<{
        role: z.ZodEnum<{
            user: "user";
            assistant: "assistant";
            system: "system";
        }>;
        content: z.ZodString;
        passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            text: z.ZodString;
            metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>;
    vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    answerable: z.ZodBoolean;
    expected_passages: z.ZodArray<z.ZodString>;
    expected_facts: z.ZodOptional<z.ZodArray<z.ZodString>>;
    reference: z.ZodOptional<z.ZodString>;
    tags: z.ZodArray<z.ZodString>;
    waive: z.ZodNullable<z.ZodString>;
    file: z.ZodString;
    line: z.ZodInt;
    accept: z.ZodOptional<z.ZodArray<z.ZodObject<{
        claim: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>>;
    trace: z.ZodOptional<z.ZodObject<{
        id: z.ZodString;
        span: z.ZodOptional<z.ZodString>;
        time: z.ZodNullable<z.ZodString>;
        model: z.ZodNullable<z.ZodString>;
        url: z.ZodOptional<z.ZodString>;
        attributes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Passage = z.infer<typeof passageSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Acceptance = z.infer<typeof acceptanceSchema>;
export type WrittenCase = z.infer<typeof writtenCaseSchema>;
export type ReportCase = z.infer<typeof reportCaseSchema>;
export type Label = NonNullable<WrittenCase['label']>;
/** What a golden file, a trace and a base's stored answer all become. */
export interface Case extends Omit<ReportCase, 'passages' | 'waive'>, Pick<WrittenCase, 'waive' | 'label' | 'error' | 'origin'> {
    /** Absent when the case has no passages field, which differs from an empty list: the latter retrieved nothing. */
    passages?: Passage[];
    /** Recorded answers by variant name, in the file's order. */
    answers: Map<string, string>;
    /** The field names that the case was written with, for messages about one that it lacks. */
    columns: readonly string[];
}
export declare function toReportCase({ answers, columns, label, error, origin, ...stored }: Case): ReportCase;
export type CasesById = ReadonlyMap<string, ReportCase>;
export declare const indexCases: (cases: readonly ReportCase[]) => CasesById;
/** The variant that a case's plain `answer` belongs to. */
export declare const RECORDED = "recorded";
/** A passage written without an id is known by its place, as answers cite it. */
export declare const passageIdAt: (index: number) => string;
/** Whether the id is only the place of one of these passages. */
export declare const isPlaceIn: (passages: readonly Passage[], id: string) => boolean;
/** Whether the completeness of an answer to this case can be measured. */
export declare const hasFacts: (each: Pick<ReportCase, "answerable" | "expected_facts" | "reference">) => boolean;
export declare const sameTexts: (a: readonly Passage[], b?: readonly Passage[]) => boolean;
/** The id under which an acceptance stands among the evidence. */
export declare const ACCEPTED = "accepted";
/**
 * Everything that can support an answer, in the order that `passage_number` counts: what this run retrieved (or else
 * the case's own passages), then what earlier turns did, then the acceptances.
 */
export declare function evidenceOf({ passages, history, accept }: Pick<Case, 'passages' | 'history' | 'accept'>, retrieved?: readonly Passage[]): readonly Passage[];
export {};
