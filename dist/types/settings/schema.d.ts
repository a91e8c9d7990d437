import * as z from 'zod';
import { type SettingInfo, type Source } from './setting.js';
export declare const settingsSchema: z.ZodObject<{
    comment: z.ZodDefault<z.ZodEnum<{
        never: "never";
        always: "always";
        "on-failure": "on-failure";
    }>>;
    'comment-key': z.ZodOptional<z.ZodString>;
    annotations: z.ZodDefault<z.ZodBoolean>;
    'override-label': z.ZodOptional<z.ZodString>;
    'config-from': z.ZodDefault<z.ZodEnum<{
        base: "base";
        checkout: "checkout";
    }>>;
    'cache-from': z.ZodDefault<z.ZodEnum<{
        any: "any";
        base: "base";
    }>>;
    post: z.ZodOptional<z.ZodString>;
    'github-token': z.ZodOptional<z.ZodString>;
    trend: z.ZodOptional<z.ZodString>;
    config: z.ZodOptional<z.ZodString>;
    shard: z.ZodOptional<z.ZodString>;
    merge: z.ZodDefault<z.ZodArray<z.ZodString>>;
    out: z.ZodDefault<z.ZodString>;
    verbose: z.ZodDefault<z.ZodBoolean>;
    audit: z.ZodDefault<z.ZodArray<z.ZodString>>;
    sample: z.ZodDefault<z.ZodUnion<readonly [z.ZodInt, z.ZodLiteral<"all">]>>;
    since: z.ZodOptional<z.ZodString>;
    until: z.ZodOptional<z.ZodString>;
    'group-by': z.ZodDefault<z.ZodArray<z.ZodString>>;
    'trace-url': z.ZodOptional<z.ZodString>;
    'show-text': z.ZodDefault<z.ZodBoolean>;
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
    provider: z.ZodDefault<z.ZodEnum<{
        anthropic: "anthropic";
        bedrock: "bedrock";
        vertex: "vertex";
        foundry: "foundry";
    }>>;
    'anthropic-api-key': z.ZodOptional<z.ZodString>;
    'anthropic-auth-token': z.ZodOptional<z.ZodString>;
    'base-url': z.ZodOptional<z.ZodURL>;
    'workspace-id': z.ZodOptional<z.ZodString>;
    'anthropic-federation-rule-id': z.ZodOptional<z.ZodString>;
    'anthropic-organization-id': z.ZodOptional<z.ZodString>;
    'anthropic-service-account-id': z.ZodOptional<z.ZodString>;
    'anthropic-oidc-audience': z.ZodDefault<z.ZodString>;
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
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>]>>>;
    retriever: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>]>>;
    vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>>>;
    k: z.ZodDefault<z.ZodInt>;
    'answer-model': z.ZodDefault<z.ZodString>;
    repeats: z.ZodDefault<z.ZodInt>;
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
}, z.core.$strip>;
export type SettingName = keyof typeof settingsSchema.shape;
export type SettingValues = z.output<typeof programSchema>;
declare const programSchema: z.ZodObject<{
    comment: z.ZodDefault<z.ZodEnum<{
        never: "never";
        always: "always";
        "on-failure": "on-failure";
    }>>;
    'comment-key': z.ZodOptional<z.ZodString>;
    annotations: z.ZodDefault<z.ZodBoolean>;
    'override-label': z.ZodOptional<z.ZodString>;
    'config-from': z.ZodDefault<z.ZodEnum<{
        base: "base";
        checkout: "checkout";
    }>>;
    'cache-from': z.ZodDefault<z.ZodEnum<{
        any: "any";
        base: "base";
    }>>;
    post: z.ZodOptional<z.ZodString>;
    'github-token': z.ZodOptional<z.ZodString>;
    trend: z.ZodOptional<z.ZodString>;
    config: z.ZodOptional<z.ZodString>;
    shard: z.ZodOptional<z.ZodString>;
    merge: z.ZodDefault<z.ZodArray<z.ZodString>>;
    out: z.ZodDefault<z.ZodString>;
    verbose: z.ZodDefault<z.ZodBoolean>;
    audit: z.ZodDefault<z.ZodArray<z.ZodString>>;
    sample: z.ZodDefault<z.ZodUnion<readonly [z.ZodInt, z.ZodLiteral<"all">]>>;
    since: z.ZodOptional<z.ZodString>;
    until: z.ZodOptional<z.ZodString>;
    'group-by': z.ZodDefault<z.ZodArray<z.ZodString>>;
    'trace-url': z.ZodOptional<z.ZodString>;
    'show-text': z.ZodDefault<z.ZodBoolean>;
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
    provider: z.ZodDefault<z.ZodEnum<{
        anthropic: "anthropic";
        bedrock: "bedrock";
        vertex: "vertex";
        foundry: "foundry";
    }>>;
    'anthropic-api-key': z.ZodOptional<z.ZodString>;
    'anthropic-auth-token': z.ZodOptional<z.ZodString>;
    'base-url': z.ZodOptional<z.ZodURL>;
    'workspace-id': z.ZodOptional<z.ZodString>;
    'anthropic-federation-rule-id': z.ZodOptional<z.ZodString>;
    'anthropic-organization-id': z.ZodOptional<z.ZodString>;
    'anthropic-service-account-id': z.ZodOptional<z.ZodString>;
    'anthropic-oidc-audience': z.ZodDefault<z.ZodString>;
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
    vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>>>;
    k: z.ZodDefault<z.ZodInt>;
    'answer-model': z.ZodDefault<z.ZodString>;
    repeats: z.ZodDefault<z.ZodInt>;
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
    variants: z.ZodPreprocess<z.ZodArray<z.ZodUnion<readonly [z.ZodObject<{
        function: z.ZodCustom<import("./sources.js").PipelineFunction, import("./sources.js").PipelineFunction>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodString, z.ZodObject<{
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
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>]>>, unknown>;
    retriever: z.ZodPreprocess<z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        function: z.ZodCustom<import("./sources.js").PipelineFunction, import("./sources.js").PipelineFunction>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>]>>, unknown>;
}, z.core.$strip>;
export declare const schemaOf: (name: SettingName, source: Source) => z.ZodType;
export declare const SETTING_NAMES: SettingName[];
/** The settings by what they are about, which is how commands choose their flags and how `--help` groups them. */
export declare const TOPICS: {
    Cases: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    Traces: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    Answers: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    Judging: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    Limits: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    Claude: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    Run: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
    GitHub: ("measures" | "out" | "since" | "until" | "judge" | "audit" | "golden" | "vars" | "tags" | "accept" | "threshold" | "policy" | "min-case-score" | "max-hallucination-rate" | "max-refusal-rate" | "min-recall" | "min-completeness" | "min-relevance" | "min-citation-accuracy" | "max-error-rate" | "max-regression" | "max-newly-flawed" | "max-claim-drop" | "flaws" | "refusals" | "on-missing-base" | "warn-only" | "repeats" | "k" | "thinking" | "fields" | "shard" | "trend" | "variants" | "config" | "concurrency" | "timeout" | "cache" | "cache-dir" | "max-cost" | "prices" | "dry-run" | "batch" | "batch-wait" | "provider" | "anthropic-api-key" | "anthropic-auth-token" | "base-url" | "workspace-id" | "anthropic-federation-rule-id" | "anthropic-organization-id" | "anthropic-service-account-id" | "anthropic-oidc-audience" | "judge-model" | "review-model" | "answer-model" | "comment" | "comment-key" | "annotations" | "override-label" | "config-from" | "cache-from" | "post" | "github-token" | "merge" | "verbose" | "sample" | "group-by" | "trace-url" | "show-text" | "gate-variants" | "base-report" | "on-missing-key" | "retriever" | "case-lists" | "join-rows")[];
};
export declare const isSettingName: (name: string) => name is SettingName;
export declare const infoOf: (name: SettingName) => SettingInfo;
export declare const settingsFor: (source: Source) => SettingName[];
/** The default as `--help`, `action.yml` and the reference show it; empty when there is none. */
export declare function defaultText(name: SettingName): string;
export {};
