import type { Report } from '../model/report.js';
/** Of the limits that need a base, when there is none. */
export declare const uncheckedLimits: ({ base, limits }: Pick<Report, "base" | "limits">) => string[];
export declare function loosenings({ base }: Pick<Report, 'base'>): string[];
/** `outside` holds the reasons that the program around the run has. */
export declare function cautionsOf(run: Pick<Report, 'variants' | 'comparisons' | 'limits' | 'base'>, outside?: readonly string[]): string[];
