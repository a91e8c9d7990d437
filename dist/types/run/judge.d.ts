import type { Session } from '../claude/session.js';
import { type Judged } from '../judge/claude-judge.js';
import type { Measured, Reading, Taken } from '../judge/measures/measure.js';
import type { JudgeInput } from '../model/claim.js';
import type { Report } from '../model/report.js';
import type { MeasureName } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
interface Call {
    label: string;
    repeat: number;
}
/** Claude or the offline judge: the first reading, and those of the wanted measures that it can take. */
export interface Judge {
    identity: Report['judge'];
    measures: NonNullable<Report['measures']>;
    read(input: JudgeInput, call: Call): Promise<Judged>;
    measure(reading: Reading, names: readonly MeasureName[], call: Call): Promise<Taken<Measured>>;
}
type JudgeSettings = Pick<Settings, 'judge' | 'judge-model' | 'review-model' | 'thinking'>;
export declare function openJudge(settings: JudgeSettings, wanted: readonly MeasureName[], session: Session): Promise<Judge>;
/** For a dry run: where the cache has no first reading, a usual one stands in, so that the measures are priced too. */
export declare function withStandInReadings(judge: Judge): Judge;
export {};
