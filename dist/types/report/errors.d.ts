import type { Report } from '../model/report.js';
export interface ErrorGroup {
    message: string;
    ids: string[];
}
/** Errors by cause, most frequent first. What stopped the run is the headline already. */
export declare function errorGroupsOf({ variants, stopped }: Report): ErrorGroup[];
