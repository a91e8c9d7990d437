import type { Audit } from '../../model/audit.js';
import type { Report } from '../../model/report.js';
import { type Markup } from './markup.js';
export declare function auditOverview(report: Report, audit: Audit): Markup;
