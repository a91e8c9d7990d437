import type { Settings } from '../settings/resolve.js';
import type { Base, RunContext } from './context.js';
import type { Report } from './report-schema.js';
export type BaseFinder = (run: Pick<Report, 'judge' | 'selection' | 'limits'>) => Promise<Base | null>;
/** A whole run that reached a verdict, and so can be a base. */
export declare const isComplete: ({ status, shard }: Report) => boolean;
/** Reads a named base at once, so that a bad file is found before anything is paid for, and before `out` is rewritten. */
export declare function baseFinder(settings: Settings, { findBase }: RunContext): BaseFinder;
/** Why a report cannot be this judge's base, if it cannot. */
export declare function unfitAsBase(base: Report, judge: Report['judge']): string | undefined;
