import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { shortestCachedPrefix } from './models.js';
import type { Breakpoints, Request } from './request.js';

const BYTES_PER_TOKEN = 4;

interface Prefix {
  key: string;
  /** Requests with this prefix that have not finished. */
  users: number;
  /** Settles when the request that is writing the prefix to the prompt cache has finished. */
  writing?: Promise<void>;
  warm: boolean;
}

export interface PrefixUse {
  /** To be asked at the moment that the request goes out. */
  breakpoints(): Breakpoints;
  /** To be called when its reply has arrived. */
  confirm(): void;
}

/**
 * Decides on prompt-cache breakpoints. A write costs a quarter more than plain input and can be read only once its
 * response starts, so a prefix is marked only when several requests share it, and only one of them writes it.
 * Requests that share long passages wait for that one. None waits for the system prompt, which would stall the run.
 */
export class Prefixes {
  readonly #known = new Map<string, Prefix>();

  async plan<T>(request: Request, send: (use: PrefixUse) => Promise<T>): Promise<T> {
    const system = this.#join(request, [request.system]);
    const firstBlock = this.#join(request, [request.system, request.user[0]]);
    const own = new Set<Prefix>();
    let finish = () => {};
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const marks = (prefix: Prefix | undefined): boolean => {
      if (!prefix) return false;
      if (!prefix.warm && !prefix.writing && prefix.users > 1) {
        prefix.writing = finished;
        own.add(prefix);
      }
      return prefix.warm || own.has(prefix);
    };

    // Lets the requests that were asked at about the same time join, before they are counted.
    if (firstBlock || system?.warm === false) await setImmediate();
    if (firstBlock && !marks(firstBlock)) await firstBlock.writing;
    try {
      return await send({
        breakpoints: () => ({ system: marks(system), firstBlock: marks(firstBlock) }),
        confirm() {
          for (const prefix of own) prefix.warm = true;
        },
      });
    } finally {
      for (const prefix of own) prefix.writing = undefined;
      if (system) system.users--;
      if (firstBlock && --firstBlock.users === 0) this.#known.delete(firstBlock.key);
      finish();
    }
  }

  /** Undefined when the last of `texts` is too short to gain from. */
  #join({ model, thinking, schema, history }: Request, texts: (string | undefined)[]): Prefix | undefined {
    if (Buffer.byteLength(texts.at(-1) ?? '') / BYTES_PER_TOKEN < shortestCachedPrefix(model)) return undefined;
    const key = hash('sha256', JSON.stringify([model, thinking, schema, texts.length > 1 && history, texts]));
    const prefix = this.#known.get(key) ?? { key, users: 0, warm: false };
    this.#known.set(key, prefix);
    prefix.users++;
    return prefix;
  }
}
