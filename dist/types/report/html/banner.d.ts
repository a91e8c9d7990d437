import type { Report } from '../../model/report.js';
import { type Markup } from './markup.js';
export declare function masthead(report: Report): Markup;
/** The decision, and whatever a reviewer must not overlook. */
export declare function banner(report: Report): Markup;
