import type { Report } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
/** Plain text, for each rendering to escape and lay out. The first column names the row. */
export interface Table {
    title: string;
    header: string[];
    rows: string[][];
}
export type Standing = 'passed' | 'failed' | 'incomplete' | 'not gated' | 'not run' | 'undecided';
export declare function standingOf(variant: VariantResult, { checks, stopped, shard }: Report): Standing;
/** A row a variant. A measure has a column only when it was taken. */
export declare function variantTable(report: Report): Table;
/** The same for a narrow page: where it is too wide, the measures beside the score make a second table. */
export declare function narrowVariantTables(report: Report): Table[];
/** The breakdowns that have anything in them. */
export declare function detailTables(report: Report): Table[];
