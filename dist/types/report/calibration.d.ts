import type { Calibration } from '../run/calibrate.js';
export declare function renderCalibration(calibration: Calibration): string;
