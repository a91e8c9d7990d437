import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { RawLayer } from '../settings/layer.js';
import { type Settings } from '../settings/resolve.js';
import type { Environment } from '../text/secrets.js';
/** Runs, and writes the reports. A run that fails leaves none. A dry run touches nothing. */
export declare function runAndWrite(settings: Settings, context: RunContext): Promise<{
    report: Report;
    folder?: string;
}>;
/**
 * When the settings are bad: finds `out` in as much of them as can be read, and clears it of all but the base, the
 * shards and any other report among the `named` paths.
 */
export declare function clearAfterBadSettings({ values }: Pick<RawLayer, 'values'>, cwd: string, named?: readonly string[]): Promise<void>;
/** The settings of a command that writes reports. */
export declare function settingsForRun(raw: RawLayer, cwd: string, env: Environment): Promise<Settings>;
