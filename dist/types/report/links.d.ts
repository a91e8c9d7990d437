import type { ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
/** A stored report can be edited by hand, so its addresses are linked only when they plainly lead to the web. */
export declare const isWebAddress: (url: string | null) => url is string;
export declare const isInRepository: ({ file }: ReportCase) => boolean;
/** The case's file on GitHub, ready for `#L12`. A table is shown as text there, where its lines have anchors. */
export declare function fileUrl(goldenCase: ReportCase, { repository_url, commit }: Report['origin']): string | undefined;
