import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
import type { Report } from './report-schema.js';
/** Cases × variants → report. Bad settings or input throw an `InputError` before anything is sent. */
export declare function run(settings: Settings, context: RunContext): Promise<Report>;
