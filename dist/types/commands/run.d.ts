import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
export declare function selectionOf({ golden, tags, fields }: Settings): Report['selection'];
/** Cases × variants → report. Bad settings or input throw an `InputError` before anything is sent. */
export declare function run(settings: Settings, context: RunContext): Promise<Report>;
