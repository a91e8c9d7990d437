import type { Label } from '../model/case.js';
import type { Report } from '../model/report.js';
import type { Agreement } from './statistics/agreement.js';
export interface Disagreement {
    id: string;
    file: string;
    line: number;
    label: Label;
    score: number;
    answer: string;
    unsupported_claims: string[];
}
export interface Calibration extends Agreement, Pick<Report, 'judge' | 'usage' | 'estimate' | 'stopped'> {
    /** Labelled cases with a verdict; every figure is about these. */
    cases: number;
    /** The same figures with only serious flaws flagged; null unless severity was measured. */
    serious: Agreement | null;
    unlabelled: number;
    errors: {
        id: string;
        error: string;
    }[];
    /** The judge's surest false alarms first, then its misses. */
    disagreements: Disagreement[];
}
