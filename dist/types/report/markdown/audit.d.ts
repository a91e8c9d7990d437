import type { Report } from '../../model/report.js';
import type { Table } from '../tables.js';
/** An audited answer's trace id, linked where there is a `trace-url`. */
export declare function traceLink({ id, trace }: Report['cases'][number]): string;
/** The trend of any run, then an audit's breakdowns. `table` lays out at most so many rows. */
export declare function auditBlocks(report: Report, most: number, table: (table: Table, most: number) => string): string[];
