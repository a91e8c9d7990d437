import type { Report } from '../../run/report-schema.js';
import { type Markup } from './markup.js';
/** The variants as a table with their plot in it, what the table does not say, and the breakdowns. */
export declare function overview(report: Report): Markup;
