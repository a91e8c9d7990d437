import { type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { CommandEndpoint } from '../../../settings/sources.js';
import type { Environment } from '../../../text/secrets.js';
/** Runs `work` with a command in a process group of its own, and then ends the command and whatever it started. */
export declare function withTree<T>({ command, cwd }: CommandEndpoint, env: Environment, work: (child: ChildProcessWithoutNullStreams) => Promise<T>): Promise<T>;
