import type { Report } from '../model/report.js';
import { type VariantResult } from '../model/result.js';
export interface Example {
    /** Its best place, from 0, among the examples of any measure: each measure's worst comes before any one's second. */
    place: number;
    /** The keys of the measures that it is an example of. */
    measures: Set<string>;
}
export declare function examplesOf(variant: VariantResult, report: Report): Map<string, Example>;
