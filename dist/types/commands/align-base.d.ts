import type { ComparableBase, Facts } from '../gate/assemble.js';
import { type Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
/** The base as this run's judge sees it, and the run's facts with whatever that cost. */
export declare function alignBase(report: Report, facts: Facts, settings: Settings, context: RunContext): Promise<{
    base: ComparableBase;
    facts: Facts;
}>;
