import { type Facts } from '../gate/assemble.js';
import type { Report } from '../model/report.js';
import type { Base, RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
type BaseFinder = (run: Facts) => Promise<Base | null>;
/** Reads a named base at once, so that a bad file is found before anything is paid for, and before `out` is rewritten. */
export declare function baseFinder(settings: Settings, { findBase }: RunContext): Promise<BaseFinder>;
/** Adds what the program around the run has to say. */
export declare function inContext(facts: Facts, { name, override, cautions, notes }: RunContext): Facts;
/** From a run's facts to its report: finds the base, judges it again if need be, and decides. */
export declare function conclude(run: Facts, findBase: BaseFinder, settings: Settings, context: RunContext): Promise<Report>;
export {};
