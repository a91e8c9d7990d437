import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { messageOf } from '../text/input-error.js';
import { type Log, logSafe } from '../text/log.js';
import type { Redact } from '../text/secrets.js';
import type { Outputs } from './outputs.js';

const LONGEST_ANNOTATION = 4000;

/** The step's log, outputs and summary. Nothing passes through without being made safe for the runner. */
export class Runner implements Log {
  readonly redact: Redact;
  verbose = false;

  constructor(redact: Redact) {
    this.redact = redact;
  }

  readonly debug = (message: string): void => {
    if (this.verbose) this.info(message);
    else if (core.isDebug()) core.debug(this.#safe(message));
  };

  readonly info = (message: string): void => core.info(this.#safe(message));

  readonly warn = (message: string): void =>
    core.warning(this.#safe(message).slice(0, LONGEST_ANNOTATION), { title: 'faithgate' });

  fail(message: string): void {
    if (message.length > LONGEST_ANNOTATION) this.info(message);
    core.error(this.#safe(message).slice(0, LONGEST_ANNOTATION), { title: 'faithgate' });
  }

  /** Throws when they cannot be written: a later step would act on outputs that are not there. */
  setOutputs(outputs: Outputs): void {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  }

  /** For the action's run at the end of the job. */
  saveState(name: string, value: string): void {
    if (process.env.GITHUB_STATE) core.saveState(name, value);
  }

  summarise(markdown: string): void {
    try {
      if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
    } catch (error) {
      this.warn(`Could not write the job summary: ${messageOf(error)}`);
    }
  }

  #safe(message: string): string {
    return logSafe(this.redact(message));
  }
}
