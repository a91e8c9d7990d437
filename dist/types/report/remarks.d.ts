import type { Report } from '../model/report.js';
/** What a reviewer must not overlook, whatever the status. What the headline says already is left out. */
export declare function warningsOf(report: Report): string[];
/** Cases that differ from the base in one way. */
export interface ChangedCases {
    kind: 'newly_flawed' | 'newly_refused' | 'fixed' | 'added';
    /** Such as "3 newly flawed in app". */
    label: string;
    variant?: string;
    ids: string[];
}
export declare function changedCasesOf({ base, variants, comparisons }: Report): ChangedCases[];
/** What the table does not say. A rendering that links `changedCasesOf` itself turns `listsCases` off. */
export declare function remarksOf(report: Report, { listsCases }?: {
    listsCases?: boolean | undefined;
}): string[];
