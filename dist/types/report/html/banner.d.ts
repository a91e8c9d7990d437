import type { Report } from '../../run/report-schema.js';
import { type Markup } from './markup.js';
export declare function masthead(report: Report): Markup;
/** The decision, and whatever a reviewer must not overlook. */
export declare function banner(report: Report): Markup;
