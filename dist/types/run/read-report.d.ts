import { type Report } from './report-schema.js';
/** Opens a stored report.json. `path` is as the user wrote it. */
export declare function readReport(path: string, cwd: string): Report;
