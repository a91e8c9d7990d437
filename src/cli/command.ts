import type { Argument, Option } from 'commander';
import { localContext } from '../commands/local-context.js';
import { withInterrupts } from '../io/interrupts.js';
import { Progress } from '../io/progress.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import type { SettingName } from '../settings/schema.js';
import { consoleLog } from './output.js';

export interface Invocation {
  args: string[];
  /** The values of the command's own `options`. */
  options: Readonly<Record<string, string | boolean | undefined>>;
  /** Reads the flags and the config. */
  settings(): Promise<Settings>;
}

/** One command. Each has a file in `commands/`, and a place in the list in `program.ts`. */
export interface CliCommand {
  name: string;
  description: string;
  arguments?: readonly Argument[];
  /** The settings that it uses. Those that can be flags are. */
  flags?: readonly SettingName[];
  /** Accepted but left out of `--help`, so that a script can pass it the flags that it passes to `run`. */
  unlistedFlags?: readonly SettingName[];
  /** Flags that are not settings. */
  options?: readonly Option[];
  /** Resolves to the exit code. */
  run(invocation: Invocation): Promise<number>;
}

/** Does the work with a log, a progress line and Ctrl-C. */
export async function inTerminal<T>(settings: Settings, work: (context: RunContext) => Promise<T>): Promise<T> {
  const progress = new Progress(process.stderr);
  const log = consoleLog(settings.verbose || process.env.RUNNER_DEBUG === '1', progress.clear);
  try {
    return await withInterrupts((signal) =>
      work({ ...localContext(settings.cwd, process.env, log, signal), onProgress: progress.update }),
    );
  } finally {
    progress.clear();
  }
}
