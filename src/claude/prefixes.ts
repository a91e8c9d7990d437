// Where prompt-cache breakpoints go. A write costs a quarter more than plain input, and a read a tenth of it or less.

import { hash } from 'node:crypto';
import { nextTurn } from '../io/clock.js';
import { bytesPerToken, shortestCachedPrefix } from './models.js';
import type { Breakpoints, Request } from './request.js';

/** A request with a schema is one of faithgate's own, whose system prompt is a rubric that all of its kind share. */
const hasRubric = (request: Request): boolean => request.schema !== undefined;

/** A long start that other requests may have too: a user's system prompt, or else a case's passages. */
interface Prefix {
  end: keyof Breakpoints;
  key: string;
}

function prefixOf(request: Request): Prefix | undefined {
  const { model, thinking, schema, system, history, user } = request;
  const isLong = (text = '') => Buffer.byteLength(text) / bytesPerToken(model) >= shortestCachedPrefix(model);
  const keyOf = (...rest: unknown[]) => hash('sha256', JSON.stringify([model, thinking, schema, system, ...rest]));
  if (!hasRubric(request) && isLong(system)) return { end: 'system', key: keyOf() };
  return isLong(user[0]) ? { end: 'firstBlock', key: keyOf(history, user[0]) } : undefined;
}

/** A rubric is marked whatever its length: where it is too short for the model to cache, the mark costs nothing. */
const breakpointsOf = (request: Request, shared?: Prefix): Breakpoints => ({
  system: hasRubric(request) || shared?.end === 'system',
  firstBlock: shared?.end === 'firstBlock',
});

/** The breakpoints of requests that go out together in a batch. */
export function batchBreakpoints(requests: readonly Request[]): Breakpoints[] {
  const prefixes = requests.map(prefixOf);
  const users = new Map<string | undefined, number>();
  for (const prefix of prefixes) users.set(prefix?.key, (users.get(prefix?.key) ?? 0) + 1);
  return requests.map((request, index) => {
    const prefix = prefixes[index];
    return breakpointsOf(request, users.get(prefix?.key) === 1 ? undefined : prefix);
  });
}

/** A prefix can be read only once the request that writes it is answered, so the others that share it wait for that one. */
export class SharedPrefixes {
  readonly #groups = new Map<string, { users: number; first?: Promise<unknown> }>();

  async send<T>(request: Request, send: (breakpoints: Breakpoints) => Promise<T>): Promise<T> {
    const prefix = prefixOf(request);
    if (!prefix) return send(breakpointsOf(request));
    const group = this.#groups.get(prefix.key) ?? { users: 0 };
    this.#groups.set(prefix.key, group);
    group.users++;
    try {
      // Lets the requests that were asked at about the same time join, before they are counted.
      await nextTurn();
      if (group.first) await group.first;
      else if (group.users === 1) return await send(breakpointsOf(request));
      const sending = send(breakpointsOf(request, prefix));
      group.first ??= sending;
      return await sending;
    } finally {
      if (--group.users === 0) this.#groups.delete(prefix.key);
    }
  }
}

/**
 * Requests that go out together would each pay to write the rubric, and to wait for the first would stall the run.
 * So one writes it, and the others go unmarked until that one is answered.
 */
export class RubricWriters {
  /** By rubric: the signal of the try that is writing it, or true once it is written. */
  readonly #writers = new Map<string, AbortSignal | true>();

  /** For one try, at the moment that it goes out. `signal` aborts when the try is given up. */
  async send<T>(
    request: Request,
    { breakpoints, signal }: { breakpoints: Breakpoints; signal: AbortSignal },
    send: (breakpoints: Breakpoints) => Promise<T>,
  ): Promise<T> {
    // A marked first block takes the rubric before it along.
    if (!hasRubric(request) || breakpoints.firstBlock) return send(breakpoints);
    const key = `${request.model} ${request.thinking} ${request.system}`;
    const writer = this.#writers.get(key);
    if (writer === true) return send(breakpoints);
    if (writer && !writer.aborted) return send({ ...breakpoints, system: false });
    this.#writers.set(key, signal);
    try {
      const reply = await send(breakpoints);
      this.#writers.set(key, true);
      return reply;
    } catch (error) {
      if (this.#writers.get(key) === signal) this.#writers.delete(key);
      throw error;
    }
  }
}
