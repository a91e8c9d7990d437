import type { Report } from '../model/report.js';
/** Aligned columns. */
export declare function columns(rows: readonly (readonly string[])[]): string[];
/** For a terminal or a CI log. The verdict comes last, where the eye is when a command ends. */
export declare function renderTerminal(report: Report, { colour }?: {
    colour?: boolean | undefined;
}): string;
