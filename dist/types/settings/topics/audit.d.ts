import * as z from 'zod';
/** The time that `since` or `until` names, in milliseconds; NaN if it names none. Without a zone, it is in UTC. */
export declare function parseMoment(written: string, now: number): number;
/** Whether the time that `since` or `until` names moves with every second. */
export declare const isMoving: (written: string) => boolean;
declare const URL_NAMES: readonly ["trace_id", "span_id", "time"];
type UrlName = (typeof URL_NAMES)[number];
/** A trace's link; none when the trace lacks a value that the template needs. */
export declare function fillTraceUrl(template: string, values: Record<UrlName, string | null | undefined>): string | undefined;
/** Which production traces are judged, and how the result is shown. */
export declare const auditSettings: {
    audit: z.ZodDefault<z.ZodArray<z.ZodString>>;
    sample: z.ZodDefault<z.ZodUnion<readonly [z.ZodInt, z.ZodLiteral<"all">]>>;
    since: z.ZodOptional<z.ZodString>;
    until: z.ZodOptional<z.ZodString>;
    'group-by': z.ZodDefault<z.ZodArray<z.ZodString>>;
    'trace-url': z.ZodOptional<z.ZodString>;
    'show-text': z.ZodDefault<z.ZodBoolean>;
};
export declare const trendSettings: {
    trend: z.ZodOptional<z.ZodString>;
};
export {};
