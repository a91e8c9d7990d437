import { formatCost } from '../text/wording.js';
import { bytesPerToken, type PriceList } from './models.js';
import { inputBytes, type Request } from './request.js';
import type { Stop } from './stop.js';

/** Numbers, code and other scripts can take this many times the tokens that prose of the same size does. */
const DENSE_TEXT_FACTOR = 1.75;

export interface Hold {
  /** Counts the held amount as spent, for a try that may have been billed. Returns whether another try fits. */
  forfeit(): boolean;
  settle(cost: number): void;
}

/**
 * Keeps a run under `max-cost`. Each request holds the most that it could cost until its reply tells the real figure.
 * One that does not fit waits for those in flight; when there are none, the run stops.
 */
export class Budget {
  readonly #limit: number;
  readonly #stop: Stop;
  #waiting: { amount: number; admit(): void }[] = [];
  #spent = 0;
  #held = 0;
  #holds = 0;

  constructor(limit: number, stop: Stop) {
    this.#limit = limit;
    this.#stop = stop;
    stop.onStop(() => this.#admit());
  }

  /** After a stop there is no more waiting; the transport then sends nothing. */
  async hold(request: Request, prices: PriceList): Promise<Hold> {
    const cacheWrite = (inputBytes(request) / bytesPerToken(request.model)) * DENSE_TEXT_FACTOR;
    const worst = { input: 0, cacheWrite, cacheRead: 0, output: request.maxTokens, isUsOnly: true };
    const amount = prices.cost(request.model, worst) ?? Number.POSITIVE_INFINITY;
    await new Promise<void>((admit) => {
      this.#waiting.push({ amount, admit });
      if (this.#waiting.length === 1) this.#admit();
    });
    return {
      forfeit: () => {
        this.#spent += amount;
        return this.#spent + this.#held <= this.#limit;
      },
      settle: (cost) => {
        this.#spent += cost;
        this.#held -= amount;
        this.#holds--;
        this.#admit();
      },
    };
  }

  #admit(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      if (this.#stop.reason === undefined && this.#spent + this.#held + next.amount > this.#limit) {
        if (this.#holds === 0) this.#stop.because(this.#exhausted(next.amount));
        return;
      }
      this.#held += next.amount;
      this.#holds++;
      this.#waiting.shift();
      next.admit();
    }
  }

  #exhausted(next: number): string {
    const state = `${formatCost(this.#spent)} is spent and the next request could cost ${formatCost(next)}`;
    return `The budget is used up: max-cost is ${formatCost(this.#limit)}, ${state}. Raise it, or run again to go on from the cache.`;
  }
}
