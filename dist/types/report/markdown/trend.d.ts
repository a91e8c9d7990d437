import type { Report } from '../../model/report.js';
/** The plot of the trend, once it has two runs. */
export declare function trendBlocks(report: Report): string[];
