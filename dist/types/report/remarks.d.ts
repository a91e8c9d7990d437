import type { Report } from '../run/report-schema.js';
/** What a reviewer must not overlook, whatever the status. */
export declare function warningsOf(report: Report): string[];
/** What the table does not say: the estimate, the changes against the base, the winner and the unstable cases. */
export declare function remarksOf(report: Report): string[];
