import type { Report } from '../run/report-schema.js';
/** Makes the `out` folder before the run, so that a bad path is found before anything is paid for. */
export declare function prepareOut(out: string, cwd: string): string;
/** Replaces a file by a rename: it is never half written, and never written through a link that came with a checkout. */
export declare function writePieces(path: string, pieces: Iterable<string>): void;
export declare function writeReports(report: Report, folder: string): void;
