import type { Report } from '../model/report.js';
import { type EvaluateOptions, type EvaluateSettings } from './evaluate-input.js';
/** Runs the gate and writes its reports to `out`. Rejects with an `InputError` for bad settings or input. */
export declare function evaluate(settings?: EvaluateSettings, options?: EvaluateOptions): Promise<Report>;
