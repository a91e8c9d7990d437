import { once } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { EXIT_BAD_INPUT, EXIT_INCOMPLETE } from '../gate/decide.js';
import { withInterrupts } from '../io/interrupts.js';
import { type BaseConfig, resolveSettings, type Settings } from '../settings/resolve.js';
import { InputError, messageOf } from '../text/input-error.js';
import { announceProblems } from './announce.js';
import { deferredNote, readBaseConfig } from './base/config.js';
import { commentSettingsDespiteErrors } from './inputs.js';
import { runGate } from './run-gate.js';
import { openStep, type Step } from './step.js';

const WIND_DOWN_MS = 10_000;

/**
 * Node would end on an uncaught error with exit code 1, which means a failed gate. Here the error cancels `work`, which
 * gets a moment to stop its pipelines and save what was paid for, and is then thrown like any other.
 */
async function catchingUncaught(step: Step, work: (step: Step) => Promise<number>): Promise<number> {
  const crash = new AbortController();
  process.on('uncaughtException', (error) => crash.abort(error));
  const woundDown = once(crash.signal, 'abort').then(() => setTimeout(WIND_DOWN_MS, EXIT_INCOMPLETE));
  const code = await Promise.race([work({ ...step, signal: AbortSignal.any([step.signal, crash.signal]) }), woundDown]);
  // A failed write to the log is reported a tick later.
  await setImmediate();
  crash.signal.throwIfAborted();
  return code;
}

function explain(error: unknown, { runner }: Step): string {
  if (error instanceof InputError) return error.message;
  // A stack trace helps with a fault of ours, in the log. It says nothing of use about a full disk.
  if (error instanceof Error && error.stack && !('syscall' in error)) runner.info(error.stack);
  return `faithgate could not finish: ${messageOf(error)}`;
}

/** The action, from its inputs to its exit code. */
export function runStep(): Promise<number> {
  return withInterrupts(async (signal) => {
    const outer = openStep(process.env, signal);
    let baseConfig: BaseConfig | undefined;
    let settings: Settings | undefined;
    try {
      return await catchingUncaught(outer, async (step) => {
        step.runner.saveState('started', 'true');
        baseConfig = await readBaseConfig(step);
        settings = await resolveSettings(step.inputs, step.workspace, process.env, baseConfig);
        step.runner.verbose = settings.verbose;
        if (settings.post === undefined) return runGate(step, settings);
        return (await import('./post.js')).runPost(step, settings, settings.post);
      });
    } catch (error) {
      const message = outer.runner.redact(
        [explain(error, outer), ...(settings ? deferredNote(settings) : [])].join('\n'),
      );
      await announceProblems(outer, message, settings ?? (await commentSettingsDespiteErrors(outer, baseConfig)));
      return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_INCOMPLETE;
    }
  });
}
