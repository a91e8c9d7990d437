import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
export interface Promotion {
    /** The path of an audit's report.json, or of its folder. */
    report: string;
    /** Without any, every seriously flawed answer is taken. */
    ids: readonly string[];
    to: string | undefined;
}
export interface Promoted {
    file: string;
    /** Case ids. */
    added: string[];
    duplicates: string[];
    warnings: string[];
}
/** Turns audited answers into cases of the golden set. */
export declare function promote(asked: Promotion, settings: Settings, context: RunContext): Promise<Promoted>;
