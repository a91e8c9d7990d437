import type { RunContext } from '../run/context.js';
import type { Report } from '../run/report-schema.js';
import type { Settings } from '../settings/resolve.js';
/** Runs, and writes the reports. A dry run writes nothing, which leaves the last real report in place. */
export declare function runAndWrite(settings: Settings, context: RunContext): Promise<{
    report: Report;
    folder?: string;
}>;
