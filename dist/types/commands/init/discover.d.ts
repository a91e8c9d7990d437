import type { Case } from '../../model/case.js';
export interface Discovery {
    /** The most promising golden set. */
    best?: {
        path: string;
        cases: Case[];
        possibleAnswers: string[];
    };
    others: string[];
}
/** Looks for a golden set that the repository has already: its `golden` folder, or a file with a telling name. */
export declare function discoverGoldenSet(cwd: string): Promise<Discovery>;
/** The folder with the most documents that cases could be written from, if there is one with a telling name. */
export declare function discoverDocs(cwd: string): Promise<string | undefined>;
