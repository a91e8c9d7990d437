import { type Agreement } from '../gate/statistics/agreement.js';
import { type Label } from '../golden/case.js';
import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
import type { Report } from './report-schema.js';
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
    unlabelled: number;
    errors: {
        id: string;
        error: string;
    }[];
    /** The judge's surest false alarms first, then its misses. */
    disagreements: Disagreement[];
}
/** Judges the cases that carry a label, and measures how far the judge agrees. */
export declare function calibrate(settings: Settings, context: RunContext): Promise<Calibration>;
