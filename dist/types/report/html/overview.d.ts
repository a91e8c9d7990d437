import type { Report } from '../../model/report.js';
import { type Table } from '../tables.js';
import { type Markup } from './markup.js';
export declare function remarks(report: Report): Markup | false;
/** Every table that the first screen can do without, folded. */
export declare function breakdowns(report: Report, first: readonly Table[]): Markup | false;
/** The variants as a table with their plot in it, what the table does not say, and the breakdowns. */
export declare function overview(report: Report): Markup;
