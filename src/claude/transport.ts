import { now } from '../io/clock.js';
import type { Called, Caller } from './caller.js';
import { RubricWriters, SharedPrefixes } from './prefixes.js';
import type { Client, Provider, RequestOptions } from './providers/provider.js';
import { type Reply, toReply } from './reply.js';
import { type Breakpoints, type Request, toParams } from './request.js';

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
  readonly #rubrics = new RubricWriters();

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
        send: (client, options) =>
          this.#rubrics.send(request, { breakpoints, signal: options.signal }, (marks) =>
            this.#create(client, request, marks, options),
          ),
      }),
    );
  }

  async #create(client: Client, request: Request, breakpoints: Breakpoints, options: RequestOptions): Promise<Reply> {
    const params = toParams(request, breakpoints);
    const startedAt = now();
    const body: unknown = await client.messages.create(this.#provider.adapt?.(params) ?? params, options);
    const reply = toReply(body, Math.round(now() - startedAt));
    if (!reply) throw new Error('the response is not a message; check base-url and any proxy');
    return reply;
  }
}
