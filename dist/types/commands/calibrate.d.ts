import type { Calibration } from '../gate/calibration.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
/** Judges the cases that carry a label, and measures how far the judge agrees. */
export declare function calibrate(settings: Settings, context: RunContext): Promise<Calibration>;
