import * as z from 'zod';
export declare const DEFAULT_MODEL = "claude-sonnet-4-6";
export declare const DEFAULT_TIMEOUT_SECONDS = 300;
export type Source = 'input' | 'flag' | 'config' | 'library';
export interface SettingInfo {
    /** How text from an input or a flag is read. */
    form: 'text' | 'number' | 'boolean' | 'list' | 'map';
    description: string;
    /** The default in words, where the schema's own default does not tell it. */
    fallback?: string;
    /** Where it can be set; everywhere, if absent. */
    sources?: readonly Source[];
}
export declare const settingsSchema: z.ZodObject<{
    config: z.ZodOptional<z.ZodString>;
    golden: z.ZodDefault<z.ZodArray<z.ZodString>>;
    fields: z.ZodOptional<z.ZodObject<{
        id: z.ZodOptional<z.ZodString>;
        passages: z.ZodOptional<z.ZodString>;
        query: z.ZodOptional<z.ZodString>;
        answerable: z.ZodOptional<z.ZodString>;
        expected_passages: z.ZodOptional<z.ZodString>;
        tags: z.ZodOptional<z.ZodString>;
        waive: z.ZodOptional<z.ZodString>;
        answer: z.ZodOptional<z.ZodString>;
        answers: z.ZodOptional<z.ZodString>;
        label: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>;
    tags: z.ZodDefault<z.ZodArray<z.ZodString>>;
    variants: z.ZodDefault<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        prompt: z.ZodString;
        system: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>]>>>;
    'gate-variants': z.ZodDefault<z.ZodArray<z.ZodString>>;
    retriever: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>]>>;
    k: z.ZodDefault<z.ZodInt>;
    judge: z.ZodDefault<z.ZodEnum<{
        claude: "claude";
        offline: "offline";
    }>>;
    'judge-model': z.ZodDefault<z.ZodString>;
    'answer-model': z.ZodDefault<z.ZodString>;
    thinking: z.ZodDefault<z.ZodBoolean>;
    threshold: z.ZodDefault<z.ZodNumber>;
    'min-case-score': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-hallucination-rate': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-refusal-rate': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'min-recall': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-error-rate': z.ZodDefault<z.ZodNumber>;
    refusals: z.ZodDefault<z.ZodEnum<{
        zero: "zero";
        exclude: "exclude";
    }>>;
    'base-report': z.ZodOptional<z.ZodString>;
    'max-regression': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    'max-newly-flawed': z.ZodDefault<z.ZodNullable<z.ZodInt>>;
    'on-missing-base': z.ZodDefault<z.ZodEnum<{
        fail: "fail";
        warn: "warn";
    }>>;
    repeats: z.ZodDefault<z.ZodInt>;
    'warn-only': z.ZodDefault<z.ZodBoolean>;
    'on-missing-key': z.ZodDefault<z.ZodEnum<{
        fail: "fail";
        offline: "offline";
        skip: "skip";
    }>>;
    concurrency: z.ZodDefault<z.ZodInt>;
    timeout: z.ZodDefault<z.ZodNumber>;
    cache: z.ZodDefault<z.ZodBoolean>;
    'cache-dir': z.ZodDefault<z.ZodString>;
    'max-cost': z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    prices: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        'cache-read': z.ZodOptional<z.ZodNumber>;
        'cache-write': z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>>;
    'dry-run': z.ZodDefault<z.ZodBoolean>;
    batch: z.ZodDefault<z.ZodBoolean>;
    'batch-wait': z.ZodDefault<z.ZodNumber>;
    shard: z.ZodOptional<z.ZodString>;
    merge: z.ZodDefault<z.ZodArray<z.ZodString>>;
    out: z.ZodDefault<z.ZodString>;
    verbose: z.ZodDefault<z.ZodBoolean>;
    comment: z.ZodDefault<z.ZodEnum<{
        never: "never";
        always: "always";
        "on-failure": "on-failure";
    }>>;
    'comment-key': z.ZodOptional<z.ZodString>;
    annotations: z.ZodDefault<z.ZodBoolean>;
    'anthropic-api-key': z.ZodOptional<z.ZodString>;
    'base-url': z.ZodOptional<z.ZodURL>;
    'github-token': z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type SettingName = keyof typeof settingsSchema.shape;
export type SettingValues = z.output<typeof settingsSchema>;
export declare const SETTING_NAMES: SettingName[];
export declare const isSettingName: (name: string) => name is SettingName;
export declare const infoOf: (name: SettingName) => SettingInfo;
export declare const settingsFor: (source: Source) => SettingName[];
/** The default as `--help`, `action.yml` and the reference show it; empty when there is none. */
export declare function defaultText(name: SettingName): string;
