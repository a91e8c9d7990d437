import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
/** Joins the shards' reports into the report that one whole run would have made. */
export declare function merge(settings: Settings, context: RunContext): Promise<Report>;
