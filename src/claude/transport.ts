import type { Called, Caller } from './caller.js';
import { SharedPrefixes } from './prefixes.js';
import type { Provider } from './providers/provider.js';
import { type Reply, toReply } from './reply.js';
import { type Request, toParams } from './request.js';

export interface Envelope {
  /** The task's cache key; the same for a request and for its re-asks. */
  key: string;
  label: string;
  request: Request;
  /** Which ask this is, from 1. */
  ask: number;
  /** See `Call.onLost`. */
  onLost(): boolean;
}

/** `ask` is set when the reply is to a later ask than was sent, one that an earlier run left in a batch. */
export type Delivery = Called<Reply> & { ask?: number };

/** Gets one reply for one request: at once, or through a batch. */
export interface Transport {
  send(envelope: Envelope): Promise<Delivery>;
}

/** Sends each request to the Messages API as it comes. */
export class LiveTransport implements Transport {
  readonly #caller: Caller;
  readonly #provider: Provider;
  readonly #prefixes = new SharedPrefixes();

  constructor(caller: Caller, provider: Provider) {
    this.#caller = caller;
    this.#provider = provider;
  }

  send({ label, request, onLost }: Envelope): Promise<Called<Reply>> {
    return this.#prefixes.send(request, (breakpoints) =>
      this.#caller.call({
        label,
        model: request.model,
        onLost,
        send: async (client, options) => {
          const params = toParams(request, breakpoints);
          const startedAt = performance.now();
          const body: unknown = await client.messages.create(this.#provider.adapt?.(params) ?? params, options);
          const reply = toReply(body, Math.round(performance.now() - startedAt));
          if (!reply) throw new Error('the response is not a message; check base-url and any proxy');
          return reply;
        },
      }),
    );
  }
}
