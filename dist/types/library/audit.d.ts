import type { Report } from '../model/report.js';
import { type EvaluateOptions, type EvaluateSettings } from './evaluate-input.js';
type Moment = string | Date | undefined;
export type AuditSettings = Omit<EvaluateSettings, 'audit' | 'merge' | 'cases' | 'since' | 'until'> & {
    since?: Moment;
    until?: Moment;
};
/**
 * Judges a sample of the traces in `paths` (files, folders or globs), and writes the reports to `out`. The estimate is in
 * the report's `audit`. Rejects with an `InputError` for bad settings, or when no trace can be judged.
 */
export declare function audit(paths: string | readonly string[], settings?: AuditSettings, options?: Omit<EvaluateOptions, 'cases'>): Promise<Report>;
export {};
