import { setMaxListeners } from 'node:events';
import { sleep } from '../io/clock.js';

/** Rejects when the signal aborts, for a client that would go on waiting. */
export const rejectsOnAbort = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason), { once: true }));

/** Ends a run early: no further request starts, and every wait returns. The first reason stands. */
export class Stop {
  readonly #controller = new AbortController();

  constructor() {
    setMaxListeners(0, this.#controller.signal);
  }

  get reason(): string | undefined {
    return this.#controller.signal.reason;
  }

  because(reason: string): void {
    this.#controller.abort(reason);
  }

  onStop(listener: () => void): void {
    this.#controller.signal.addEventListener('abort', listener, { once: true });
  }

  async sleep(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#controller.signal }).catch(() => {});
  }
}
