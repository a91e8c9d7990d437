import { type Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';
import { type Variant } from './variant.js';
export interface ChosenVariants {
    variants: Variant[];
    gated: ReadonlySet<string>;
    problems: string[];
    notes: string[];
}
/** Turns `variants` and `gate-variants` into the variants to run. */
export declare function chooseVariants(settings: Settings, cases: readonly Case[]): ChosenVariants;
