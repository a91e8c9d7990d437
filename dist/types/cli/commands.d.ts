import type { Settings } from '../settings/resolve.js';
/** `run`, and `merge`, which differs only in its settings. */
export declare function runCommand(settings: Settings): Promise<number>;
export declare function validateCommand(settings: Settings, json: boolean): Promise<number>;
export declare function calibrateCommand(settings: Settings, json: boolean): Promise<number>;
