import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
import type { Report } from './report-schema.js';
/** Joins the shards' reports into the report that one whole run would have made. */
export declare function merge(settings: Settings, context: RunContext): Promise<Report>;
