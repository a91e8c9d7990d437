import type { Log } from '../messages/log.js';
import type { Environment } from '../messages/secrets.js';
import type { RunContext } from './context.js';
import type { Report } from './report-schema.js';
/** Where a run on GitHub came from, for the links in its reports. */
export declare function githubOrigin(env: Environment, commit: string | undefined): Report['origin'];
/** Git's answer; undefined when it has none, or is not installed. */
export declare function askGit(cwd: string, question: readonly string[], { PATH, HOME }: Environment): string | undefined;
/** The context of the CLI and the library: the workspace is the git checkout around `cwd`, if there is one. */
export declare function localContext(cwd: string, env: Environment, log: Log, signal: AbortSignal): RunContext;
