import { type Report } from '../model/report.js';
import { type VariantRun } from '../model/result.js';
interface Gate extends Pick<Report, 'limits' | 'k' | 'repeats' | 'selection' | 'judge' | 'measures' | 'stand_in' | 'cases'> {
    variants: readonly VariantRun[];
}
/** In words: each way in which `now` is easier to pass than `before`, and each other edit. */
export declare function editsOf(now: Gate, before: Gate): {
    loosened: string[];
    changes: string[];
};
export {};
