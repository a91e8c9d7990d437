import type { GoldenCase } from '../../golden/case.js';
export interface Discovery {
    /** The most promising golden set. */
    best?: {
        path: string;
        cases: GoldenCase[];
    };
    others: string[];
}
/** Looks for a golden set that the repository has already: its `golden` folder, or a file with a telling name. */
export declare function discoverGoldenSet(cwd: string): Promise<Discovery>;
