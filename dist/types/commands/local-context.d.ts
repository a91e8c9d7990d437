import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Log } from '../text/log.js';
import type { Environment } from '../text/secrets.js';
/** Where a run on GitHub came from, for the links in its reports. */
export declare function githubOrigin(env: Environment, commit: string | undefined): Report['origin'];
/** The context of the CLI and the library: the workspace is the git checkout around `cwd`, if there is one. */
export declare function localContext(cwd: string, env: Environment, log: Log, signal: AbortSignal): RunContext;
