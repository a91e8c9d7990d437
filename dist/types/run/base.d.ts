import type { Settings } from '../settings/resolve.js';
import type { Base, RunContext } from './context.js';
import type { Report } from './report-schema.js';
export type BaseFinder = (run: Pick<Report, 'judge' | 'selection' | 'limits'>) => Promise<Base | null>;
/** A whole run that reached a verdict, and so can be a base. */
export declare const isComplete: ({ status, shard }: Report) => boolean;
/** A verdict that left limits against the base unchecked, as a branch's own run does. */
export declare const skipsBaseLimits: (report: Report) => boolean;
/** Reads a named base at once, so that a bad file is found before anything is paid for, and before `out` is rewritten. */
export declare function baseFinder(settings: Settings, { findBase }: RunContext): Promise<BaseFinder>;
/** In the action, a base that the config names is one that the pull request could have chosen. */
export declare function baseNotes({ 'base-report': path, given }: Settings, { findBase }: RunContext): string[];
/** Why a report cannot be this judge's base, if it cannot. */
export declare function unfitAsBase(base: Report, judge: Report['judge']): string | undefined;
