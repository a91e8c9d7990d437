import { clearTimeout, now, setTimeout } from '../io/clock.js';
import type { Stop } from './stop.js';

const JITTER_MS = 1000;

/** Half a second, doubling up to eight, less up to a quarter so that workers do not retry in step. */
export const backoffMs = (failures: number): number =>
  Math.min(8000, 500 * 2 ** (failures - 1)) * (1 - Math.random() / 4);

/**
 * Hands out request slots to all workers. Throttling pauses every worker and halves the slots; each success gives half
 * a slot back. A plain concurrency limiter can do neither.
 */
export class Limiter {
  readonly #most: number;
  readonly #stop: Stop;
  readonly #waiting: (() => void)[] = [];
  #slots: number;
  #active = 0;
  #resumeAt = 0;
  #slowedAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  /** How many times in a row the run was slowed with no success in between, and since when. */
  #streak = 0;
  #streakStart = 0;

  constructor(most: number, stop: Stop) {
    this.#most = most;
    this.#slots = most;
    this.#stop = stop;
    stop.onStop(() => this.#admit());
  }

  /** Runs `work` in a slot. After a stop there is no more waiting, so `work` must check for one. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#active--;
      this.#admit();
    }
  }

  succeeded(): void {
    this.#streak = 0;
    this.#slots = Math.min(this.#most, this.#slots + 0.5);
  }

  /** Returns how long, and through how many pauses, the run has been throttled without a success. */
  throttled(startedAt: number, retryAfterMs: number | undefined): { pauses: number; ms: number } {
    const at = now();
    // Requests that were in flight together are throttled together, which is one signal and not many.
    if (startedAt > this.#slowedAt) {
      this.#slowedAt = at;
      this.#slots = Math.max(1, this.#slots / 2);
      if (++this.#streak === 1) this.#streakStart = at;
    }
    // Other jobs on the same key were told the same time. Once that has failed twice, come back out of step with them.
    const jitter = this.#streak > 2 ? Math.random() * JITTER_MS : 0;
    const pause = retryAfterMs === undefined ? backoffMs(this.#streak) : retryAfterMs + jitter;
    this.#resumeAt = Math.max(this.#resumeAt, at + pause);
    return { pauses: this.#streak, ms: at - this.#streakStart };
  }

  #admit(): void {
    clearTimeout(this.#timer);
    const stopped = this.#stop.reason !== undefined;
    const pause = this.#resumeAt - now();
    if (pause > 0 && !stopped) {
      if (this.#waiting.length > 0) this.#timer = setTimeout(() => this.#admit(), Math.ceil(pause));
      return;
    }
    while (this.#waiting.length > 0 && (stopped || this.#active + 1 <= this.#slots)) {
      this.#active++;
      this.#waiting.shift()?.();
    }
  }
}
