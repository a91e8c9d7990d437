import { type Format, type Span } from '../span.js';
import { type Fields } from '../values.js';
export declare function readSpan(span: Fields, resource?: unknown): Span;
/** The keys of OTLP's three levels of lists, in each of its spellings. */
export declare const OTLP_LISTS: {
    readonly resources: readonly ["resourceSpans", "resource_spans", "batches", "resourceLogs", "resource_logs"];
    readonly scopes: readonly ["scopeSpans", "scope_spans", "instrumentationLibrarySpans", "scopeLogs", "scope_logs"];
    readonly items: readonly ["spans", "logRecords", "log_records"];
};
export declare const otlp: Format;
export declare const plainSpan: Format;
