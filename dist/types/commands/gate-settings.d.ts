import { hasFacts, type ReportCase } from '../model/case.js';
import { type Limits } from '../model/limits.js';
import { type MeasureName } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
/** The limits, with what `policy: no-worse` implies for those that nobody wrote. */
export declare function limitsOf(settings: Settings): Limits;
/** Those that are listed, those that a limit needs, and under `policy: no-worse` all that the cases allow. */
export declare function measuresOf(settings: Settings, cases: readonly Parameters<typeof hasFacts>[0][]): MeasureName[];
/** Gives each case what `accept` holds for it, and nothing else. An id that names no case gets a note. */
export declare function withAccepted<Each extends Pick<ReportCase, 'id' | 'accept'>>(cases: readonly Each[], { accept, tags }: Settings): {
    cases: Each[];
    notes: string[];
};
