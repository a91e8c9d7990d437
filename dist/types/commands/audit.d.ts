import type { Facts } from '../gate/assemble.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
/** Trace exports → a sample of their answers → report. Bad settings or input throw an `InputError` before anything is sent. */
export declare function audit(given: Settings, context: RunContext): Promise<Report>;
/** Decides on the joined `facts` of an audit's shards. */
export declare function mergeAudits(facts: Facts, shards: readonly Report[], settings: Settings, context: RunContext): Report;
