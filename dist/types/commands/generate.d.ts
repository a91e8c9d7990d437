import { type Yield } from '../generate/rounds.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
export interface Generation {
    /** Files, folders or globs. */
    paths: readonly string[];
    wanted: number;
    to?: string;
    model?: string;
}
export interface Generated extends Yield, Pick<Report, 'usage' | 'estimate'> {
    file: string;
    documents: number;
    /** Whether the `golden` setting takes in the file. */
    isInGoldenSet: boolean;
    /** A file whose recorded answers would make a run look for answers in the new cases too. */
    recordedIn?: string;
    stopped?: string;
}
/** Has Claude write cases from documents, and adds them to a golden file. */
export declare function generate(generation: Generation, settings: Settings, context: RunContext): Promise<Generated>;
