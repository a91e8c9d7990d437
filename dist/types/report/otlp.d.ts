import { type Report } from '../model/report.js';
export declare const OTLP_FILE = "evaluations.otlp.jsonl";
/** An audit's verdicts as OTLP log events, in the lines that the OpenTelemetry Collector reads from a file. */
export declare function renderOtlp(report: Report, now?: number): Iterable<string>;
