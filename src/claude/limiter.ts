import type { Stop } from './stop.js';

/** Half a second, doubling up to `most`, less up to a quarter so that workers do not retry in step. */
export const backoffMs = (failures: number, most = 8000): number =>
  Math.min(most, 500 * 2 ** (failures - 1)) * (1 - Math.random() / 4);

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
  /** How many times in a row the run was slowed with no success in between. */
  streak = 0;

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
    this.streak = 0;
    this.#slots = Math.min(this.#most, this.#slots + 0.5);
  }

  throttled(startedAt: number, retryAfterMs: number | undefined): void {
    const now = performance.now();
    // Requests that were in flight together are throttled together, which is one signal and not many.
    if (startedAt > this.#slowedAt) {
      this.#slowedAt = now;
      this.#slots = Math.max(1, this.#slots / 2);
      this.streak++;
    }
    this.#resumeAt = Math.max(this.#resumeAt, now + (retryAfterMs ?? backoffMs(this.streak, 16_000)));
  }

  #admit(): void {
    clearTimeout(this.#timer);
    const stopped = this.#stop.reason !== undefined;
    const pause = this.#resumeAt - performance.now();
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
