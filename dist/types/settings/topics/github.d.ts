/** What the action does on GitHub. */
export declare const githubSettings: {
    comment: import("zod").ZodDefault<import("zod").ZodEnum<{
        never: "never";
        always: "always";
        "on-failure": "on-failure";
    }>>;
    'comment-key': import("zod").ZodOptional<import("zod").ZodString>;
    annotations: import("zod").ZodDefault<import("zod").ZodBoolean>;
    'override-label': import("zod").ZodOptional<import("zod").ZodString>;
    'config-from': import("zod").ZodDefault<import("zod").ZodEnum<{
        base: "base";
        checkout: "checkout";
    }>>;
    'cache-from': import("zod").ZodDefault<import("zod").ZodEnum<{
        any: "any";
        base: "base";
    }>>;
    post: import("zod").ZodOptional<import("zod").ZodString>;
    'github-token': import("zod").ZodOptional<import("zod").ZodString>;
};
