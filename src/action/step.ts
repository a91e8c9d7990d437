import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Environment, redactor, secretsIn } from '../text/secrets.js';
import { type Event, readEvent } from './event.js';
import { GitHub } from './github.js';
import { type ActionInputs, readInputs } from './inputs.js';
import { Runner } from './runner.js';

/** What the action knows before it reads any setting. */
export interface Step {
  inputs: ActionInputs;
  runner: Runner;
  event: Event;
  /** Undefined when `github-token` is empty. */
  github: GitHub | undefined;
  workspace: string;
  signal: AbortSignal;
}

export function openStep(env: Environment, signal: AbortSignal): Step {
  const inputs = readInputs(env);
  const token = inputs.values['github-token'];
  return {
    inputs,
    runner: new Runner(redactor(secretsIn(env))),
    event: readEvent(env),
    github: token ? new GitHub(token, env, signal) : undefined,
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    signal,
  };
}

let ownTemporary: string | undefined;

/** The runner empties `RUNNER_TEMP` for each job. Anywhere else, a folder with a known name could have been planted. */
export function temporaryFolder(): string {
  const { RUNNER_TEMP } = process.env;
  if (!RUNNER_TEMP) {
    ownTemporary ??= mkdtempSync(join(tmpdir(), 'faithgate-'));
    return ownTemporary;
  }
  mkdirSync(join(RUNNER_TEMP, 'faithgate'), { recursive: true });
  return join(RUNNER_TEMP, 'faithgate');
}
