import { type Report } from '../model/report.js';
/** The gated variant with the lowest score: the one that the `score` output and a green headline are about. */
export declare function lowestGated({ variants }: Report): {
    name: string;
    score: number;
} | undefined;
/** The decision in one line, and any further reasons. A pass with cautions leads with the first of them. */
export declare function headline(report: Report): {
    title: string;
    why: string;
    more: string[];
};
export declare function costLine({ usage, estimate }: Pick<Report, 'usage' | 'estimate'>): string;
export declare const shortCommit: (commit: string) => string;
/** The judge, the cases and the cost, as short phrases. */
export declare function footerFacts(report: Report): string[];
export declare const OFFLINE_CAVEAT = "The offline judge compares words: it flags some sound paraphrases and misses subtle contradictions.";
