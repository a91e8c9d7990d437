import type { Report } from '../../model/report.js';
import type { MeasureName } from '../../model/result.js';
import type { Measured, Reading, Reviewer, Taken } from './measure.js';
type Identities = NonNullable<Report['measures']>;
/** How each wanted measure is taken. With no model it is by words, and those that words cannot take are left out. */
export declare function identitiesOf(wanted: readonly MeasureName[], model: string | null, offlineRubric: string): Identities;
/** Takes the measures side by side, with Claude or else by words. One that fails fails them all. */
export declare function takeMeasures(reading: Reading, wanted: readonly MeasureName[], reviewer: Reviewer | null): Promise<Taken<Measured>>;
export {};
