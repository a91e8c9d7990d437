import { type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Environment } from '../../messages/secrets.js';
import type { CommandEndpoint } from '../../settings/sources.js';
/** Starts a command in a process group of its own. `endTree` must follow, however the command ends. */
export declare function startTree({ command, cwd }: CommandEndpoint, env: Environment): ChildProcessWithoutNullStreams;
/** Ends the command and whatever it started, and lets go of its pipes. */
export declare function endTree(child: ChildProcessWithoutNullStreams): Promise<void>;
