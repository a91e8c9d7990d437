import * as z from 'zod';
export declare const DEFAULT_MODEL = "claude-sonnet-4-6";
export declare const DEFAULT_TIMEOUT_SECONDS = 300;
export declare const PROVIDER_NAMES: readonly ["anthropic", "bedrock", "vertex", "foundry"];
declare const price: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    'cache-read': z.ZodOptional<z.ZodNumber>;
    'cache-write': z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>;
export type Price = z.infer<typeof price>;
/** How Claude is reached, and what that may cost. */
export declare const claudeSettings: {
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
};
export type ClaudeSettings = z.output<z.ZodObject<typeof claudeSettings>>;
export {};
