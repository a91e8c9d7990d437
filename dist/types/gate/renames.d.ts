import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import type { VariantRun } from '../model/result.js';
interface Today {
    runs: readonly VariantRun[];
    cases: readonly ReportCase[];
}
/** The base under today's names, and what was renamed, in words. */
export declare function followRenames(base: Report, today: Today): {
    report: Report;
    renamed: string[];
};
export {};
