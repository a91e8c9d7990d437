import type { Report } from '../run/report-schema.js';
export declare function renderJunit(report: Report): string;
