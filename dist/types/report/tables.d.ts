import type { VariantResult } from '../gate/results.js';
import type { Report } from '../run/report-schema.js';
/** Plain text, for each rendering to escape and lay out. The first column names the row. */
export interface Table {
    title: string;
    header: string[];
    rows: string[][];
}
export type Standing = 'passed' | 'failed' | 'incomplete' | 'not gated' | 'not run' | 'undecided';
export declare function standingOf(variant: VariantResult, { checks, stopped, shard }: Report): Standing;
/** A row a variant. Columns with nothing to say are left out. */
export declare function variantTable(report: Report): Table;
/** The breakdowns that have anything in them. */
export declare function detailTables(report: Report): Table[];
