import { type Report } from '../model/report.js';
/** Opens a stored report.json. `path` is as the user wrote it. */
export declare function readReport(path: string, cwd: string): Report;
