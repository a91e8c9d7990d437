// Runs the user's own JavaScript module on rows, replies and traces that no path can read.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import pLimit from 'p-limit';
import { clearTimeout, setTimeout } from '../../io/clock.js';
import { parseJson } from '../../io/decode.js';
import { pipelineEnvironment } from '../../io/environment.js';
import { forwardSlashes } from '../../io/paths.js';
import { InputError } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
import { type Environment, redactor, secretsIn } from '../../text/secrets.js';
import { excerpt } from '../../text/wording.js';
import { asFields, type Fields } from '../plain.js';
import { CHILD_PROGRAM } from './child-program.js';

export interface MapperOptions {
  /** The module's path is relative to this folder. */
  cwd: string;
  env: Environment;
  /** Gets what the module prints, at the debug level. */
  log?: Log;
  timeoutSeconds?: number;
}

/** What the function returned, as parsed JSON, or what went wrong, beginning with the module's name and line. */
export type Mapped = { ok: true; value: unknown } | { ok: false; error: string };

/** A pipeline may need Claude's credentials for its own calls. A mapper only reshapes data. */
const CREDENTIALS = /^(ANTHROPIC_|AWS_BEARER_TOKEN_BEDROCK$)/i;
const TIMEOUT_SECONDS = 30;

/** One child process for all inputs, started at the first and again after a crash. Whoever makes one closes it. */
export class Mapper {
  /** The module's path, for messages. */
  readonly name: string;
  readonly #path: string;
  readonly #options: MapperOptions;
  readonly #oneAtATime = pLimit(1);
  #child: ChildProcess | undefined;
  #loadError: InputError | undefined;

  constructor(path: string, options: MapperOptions) {
    this.#path = resolve(options.cwd, path);
    this.name = forwardSlashes(relative(options.cwd, this.#path));
    this.#options = options;
  }

  /** Loads the module, if that has not been done. Throws an InputError if it cannot be loaded. */
  start(): Promise<unknown> {
    return this.#oneAtATime(() => this.#running());
  }

  /** Calls the module's function. Like `start`, it throws only if the module cannot be loaded. */
  map(input: unknown): Promise<Mapped> {
    return this.#oneAtATime(async (): Promise<Mapped> => {
      const child = await this.#running();
      child.send({ input }, () => {});
      const reply = await this.#nextMessage(child);
      if (reply.error !== undefined) return { ok: false, error: this.#placed(reply, 'failed') };
      if (typeof reply.json === 'string') return { ok: true, value: parseJson(reply.json) };
      return { ok: false, error: `${this.name} returned nothing. Return an object.` };
    });
  }

  close(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  async #running(): Promise<ChildProcess> {
    if (this.#loadError) throw this.#loadError;
    if (this.#child?.connected) return this.#child;
    if (!existsSync(this.#path)) throw new InputError(`${this.name}: no such module. Correct its path.`);
    const { cwd, env, log } = this.#options;
    const variables = Object.entries(pipelineEnvironment(env)).filter(([name]) => !CREDENTIALS.test(name));
    const child = spawn(process.execPath, ['--input-type=commonjs', '--eval', CHILD_PROGRAM, this.#path], {
      cwd,
      env: Object.fromEntries(variables),
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (printed) => log?.debug(`${this.name}: ${this.#redacted(String(printed).trimEnd())}`));
    }
    const reply = await this.#nextMessage(child);
    if (reply.error === undefined) return child;
    this.close();
    this.#loadError = new InputError(this.#placed(reply, 'cannot be loaded'));
    throw this.#loadError;
  }

  /** The child's next message, or an error in its place if the child ends or hangs first. */
  #nextMessage(child: ChildProcess): Promise<Fields> {
    const seconds = this.#options.timeoutSeconds ?? TIMEOUT_SECONDS;
    return new Promise((settle) => {
      const end = (reply: unknown) => {
        clearTimeout(timer);
        child.off('message', end).off('exit', onExit).off('error', onError);
        settle(asFields(reply));
      };
      const onExit = (code: number | null) => end({ error: `its process ended with ${code ?? 'a signal'}.` });
      const onError = ({ message }: Error) => end({ error: message });
      const timer = setTimeout(() => {
        end({ error: `it did not return within ${seconds} s.` });
        this.close();
      }, seconds * 1000);
      child.on('message', end).on('exit', onExit).on('error', onError);
    });
  }

  #placed({ error, line }: Fields, what: string): string {
    return `${this.name}${line ? `:${line}` : ''} ${what}: ${excerpt(this.#redacted(String(error)), 300)}`;
  }

  #redacted(text: string): string {
    return redactor(secretsIn(this.#options.env))(text);
  }
}
