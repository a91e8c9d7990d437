import type { Calibration } from '../gate/calibration.js';
export declare function renderCalibration(calibration: Calibration): string;
