import type { Called, Caller } from './caller.js';
import { Prefixes } from './prefixes.js';
import { type Reply, toReply } from './reply.js';
import { toParams } from './request.js';
import type { Envelope, Transport } from './transport.js';

/** Sends each request to the Messages API as it comes. */
export class LiveTransport implements Transport {
  readonly #caller: Caller;
  readonly #prefixes = new Prefixes();

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  send({ label, request, onLost }: Envelope): Promise<Called<Reply>> {
    return this.#prefixes.plan(request, ({ breakpoints, confirm }) =>
      this.#caller.call({
        label,
        model: request.model,
        onLost,
        async send(client, options) {
          const startedAt = performance.now();
          const body: unknown = await client.messages.create(toParams(request, breakpoints()), options);
          const reply = toReply(body, Math.round(performance.now() - startedAt));
          if (!reply) throw new Error('the response is not a message; check base-url and any proxy');
          confirm();
          return reply;
        },
      }),
    );
  }
}
