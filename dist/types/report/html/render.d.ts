import type { Report } from '../../model/report.js';
/**
 * One self-contained page, in pieces. The verdict and the tables are plain HTML, since some artifact viewers run no scripts;
 * the cases are data, which the script in ./page shows a page at a time.
 */
export declare function renderHtml(report: Report): Generator<string>;
