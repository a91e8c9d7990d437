import type { Report } from '../../model/report.js';
/** `length` is in UTF-16 units, of which GitHub takes 65,536 in a comment. A summary may be 1 MiB, at 3 bytes a unit. */
export declare const COMMENT_SIZE: {
    length: number;
    items: number;
};
/** The comment, the job summary and report.md. Lists are shortened until the whole fits; it is never cut mid-markup. */
export declare function renderMarkdown(report: Report, size?: {
    length: number;
    items: number;
}): string;
/** For a run that never got as far as a report. */
export declare function renderProblems(message: string): string;
