import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { shortestCachedPrefix } from './models.js';
import type { Breakpoints, Request } from './request.js';

const BYTES_PER_TOKEN = 4;

interface Prefix {
  key: string;
  /** Requests with this prefix that have not finished. */
  users: number;
  /** Settles when the request that writes the prefix to the prompt cache has finished. */
  written?: Promise<void>;
  warm: boolean;
}

/**
 * Decides on prompt-cache breakpoints. A write costs a quarter more than plain input and can be read only once its
 * response starts, so a prefix is marked only when several requests share it, and only one of them writes it.
 * Requests that share long passages wait for that one. None waits for the system prompt, which would stall the run.
 */
export class Prefixes {
  readonly #known = new Map<string, Prefix>();

  /** Runs `send`, which calls `breakpoints` at the moment that its request goes out. */
  async plan<T extends { ok: boolean }>(
    request: Request,
    send: (breakpoints: () => Breakpoints) => Promise<T>,
  ): Promise<T> {
    const {
      system: systemText = '',
      user: [firstText = ''],
    } = request;
    const system = this.#join(request, [systemText]);
    const firstBlock = this.#join(request, [systemText, firstText]);
    const writing = new Set<Prefix>();
    let finish = () => {};
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const marks = (prefix: Prefix | undefined): boolean => {
      if (!prefix) return false;
      if (!prefix.written && prefix.users > 1) {
        prefix.written = finished;
        writing.add(prefix);
      }
      return prefix.warm || writing.has(prefix);
    };

    if (firstBlock) {
      await setImmediate();
      if (!marks(firstBlock)) await firstBlock.written;
    }
    let sent: T | undefined;
    try {
      sent = await send(() => ({ system: marks(system), firstBlock: marks(firstBlock) }));
      return sent;
    } finally {
      for (const prefix of writing) {
        if (sent?.ok) prefix.warm = true;
        else prefix.written = undefined;
      }
      if (system) system.users--;
      if (firstBlock && --firstBlock.users === 0) this.#known.delete(firstBlock.key);
      finish();
    }
  }

  /** Undefined when the last of `texts` is too short to gain from. */
  #join({ model, thinking, schema }: Request, texts: string[]): Prefix | undefined {
    if (Buffer.byteLength(texts.at(-1) ?? '') / BYTES_PER_TOKEN < shortestCachedPrefix(model)) return undefined;
    const key = hash('sha256', JSON.stringify([model, thinking, schema, texts]));
    const prefix = this.#known.get(key) ?? { key, users: 0, warm: false };
    this.#known.set(key, prefix);
    prefix.users++;
    return prefix;
  }
}
