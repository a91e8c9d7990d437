import type { Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';
/** A cache with no note may hold anything, so there the answer is yes. */
export declare function wasJudgedBefore(variants: readonly Variant[], cases: readonly Case[], settings: Settings): boolean;
export declare function noteAsJudged(variants: readonly Variant[], cases: readonly Case[], settings: Settings): void;
