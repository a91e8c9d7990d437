import type { Audit } from '../model/audit.js';
import { type Case } from '../model/case.js';
import type { TraceFields } from '../traces/formats/logs.js';
export interface AuditSourceOptions {
    /** Files, folders and globs. "-" is standard input. */
    paths: readonly string[];
    cwd: string;
    stdin?: AsyncIterable<Uint8Array | string> | undefined;
    sample: number | 'all';
    since?: Date | undefined;
    /** The first moment that is left out. */
    until?: Date | undefined;
    fields?: TraceFields | undefined;
    /** The attributes that the audit is broken down by. */
    attributes?: readonly string[];
    /** `index` counts from 1. */
    shard?: {
        index: number;
        count: number;
    } | undefined;
    /** Files and folders that are faithgate's own, where a folder or a glob would take them in. */
    exclude?: readonly string[];
}
/** For a shard, the counts are its share of the whole, and the cases its share of the sample. */
export interface AuditSource {
    /** In the order of `rankOf`. */
    cases: Case[];
    /** All in the window, judgeable or not. */
    traces: number;
    /** The traces that were looked at until the sample was full: the cases, and the skips among `examined`. */
    examined: number;
    skipped: (Audit['skipped'][number] & {
        among: 'export' | 'examined';
    })[];
    notes: string[];
    /** The same for all shards of one audit. */
    fingerprint: string;
}
export declare function readAudit(options: AuditSourceOptions, { signal }?: {
    signal?: AbortSignal;
}): Promise<AuditSource>;
