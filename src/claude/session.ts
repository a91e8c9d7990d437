import { hash } from 'node:crypto';
import type { Failed, Result } from '../model/attempt.js';
import { DEFAULT_MODEL } from '../settings/topics/claude.js';
import type { Log } from '../text/log.js';
import type { Budget } from './budget.js';
import { bytesPerToken, type PriceList, thinksUnasked } from './models.js';
import type { MissingCredential } from './providers/provider.js';
import { abnormalEnd, type Reply, replySchema } from './reply.js';
import { inputBytes, type Request, withMoreRoom } from './request.js';
import type { Store } from './store.js';
import type { Delivery, Envelope, Transport } from './transport.js';
import { addCost, addUsage, NO_USAGE, saved, spent, type Usage } from './usage.js';

const MOST_ASKS = 3;
const USUAL_THINKING_TOKENS = 1000;
/** The same request would end the same way. */
const FINAL_STOPS = ['refusal', 'model_context_window_exceeded'];

/** One thing to ask Claude, and how to tell whether the reply will do. */
export interface Task<T> {
  /** Who is asked, for an error: "The judge". */
  role: string;
  /** The case and variant, for the log. */
  label: string;
  request: Request;
  /** With the request and the endpoint, these make the cache key. */
  rubric?: string;
  repeat: number;
  /** A guess at the reply's length in the default model's tokens, for a dry run. */
  usualTokens: number;
  read(text: string): { value: T } | { problem: string };
  /** A further user block that tells the model what was wrong with its last reply. */
  correction?(problem: string): string;
}

export type Outcome<T> = { ok: true; value: T; reply: Reply } | Failed;

export interface SessionOptions {
  endpoint: string;
  prices: PriceList;
  log: Log;
  /** Absent without a credential: the session then answers from the cache alone. */
  transport?: Transport;
  missing?: MissingCredential;
  store?: Store;
  budget?: Budget;
}

/** One run's use of Claude: nothing is asked twice, and only a reply that passed its checks is kept. */
export class Session {
  readonly #options: SessionOptions;
  readonly #asked = new Map<string, Promise<Result<Reply>> | undefined>();
  usage: Usage = NO_USAGE;
  /** What a session without a transport would have had to send. */
  unsent: { requests: number; cost_usd: number | null } = { requests: 0, cost_usd: 0 };

  constructor(options: SessionOptions) {
    this.#options = options;
  }

  async ask<T>(task: Task<T>): Promise<Outcome<T>> {
    const { endpoint, transport, store, prices, log, missing } = this.#options;
    const identity = JSON.stringify([endpoint, task.request, task.rubric, task.repeat]);
    const key = hash('sha256', identity);
    const accept = (reply: Reply | undefined): Outcome<T> | undefined => {
      const parsed = reply && task.read(reply.text);
      return parsed && 'value' in parsed ? { ok: true, value: parsed.value, reply } : undefined;
    };
    const reuse = (outcome: Outcome<T>): Outcome<T> => {
      if (!outcome.ok) return outcome;
      const { tokens } = outcome.reply;
      this.usage = addUsage(this.usage, saved(tokens, prices.cost(task.request.model, tokens)));
      log.debug(`${task.label}: ${task.request.model}, cached`);
      return outcome;
    };

    const stored = accept(store?.read(key, replySchema, { secret: identity }));
    if (stored) return reuse(stored);

    if (!transport) {
      if (!this.#asked.has(key)) this.#estimate(task);
      this.#asked.set(key, undefined);
      return { ok: false, error: `${missing?.what ?? 'There is no API key'}.`, code: 'no-key' };
    }

    const twin = this.#asked.get(key);
    const asking = twin ?? this.#askUntilUsable(task, { key, identity }, transport);
    this.#asked.set(key, asking);
    const called = await asking;
    if (!called.ok) return called;
    const outcome = accept(called.value) ?? { ok: false, error: `${task.role} gave no usable reply.` };
    return twin ? reuse(outcome) : outcome;
  }

  async #askUntilUsable<T>(
    task: Task<T>,
    { key, identity }: Record<'key' | 'identity', string>,
    transport: Transport,
  ): Promise<Result<Reply>> {
    let request = task.request;
    for (let asks = 1; ; asks++) {
      const called = await this.#send({ key, label: task.label, request, ask: asks }, transport);
      asks = called.ask ?? asks;
      if (!called.ok) return called;
      const reply = called.value;
      const ending = abnormalEnd(reply);
      const parsed = ending === undefined ? task.read(reply.text) : { problem: ending };
      if ('value' in parsed) {
        // From here on the cache answers any twin, and the reply need not stay in memory.
        if (this.#options.store?.write(key, reply, identity)) this.#asked.delete(key);
        return called;
      }

      this.#options.log.debug(`${task.label}: ${parsed.problem}`);
      let next: Request | undefined = request;
      if (reply.stopReason === 'max_tokens') next = withMoreRoom(request);
      else if (FINAL_STOPS.includes(reply.stopReason)) next = undefined;
      else if (ending === undefined && task.correction) {
        next = { ...request, user: [...task.request.user, task.correction(parsed.problem)] };
      }
      if (!next || asks >= MOST_ASKS) {
        const tries = asks > 1 ? ` in ${asks} tries` : '';
        const error = `${task.role} gave no usable reply${tries}: ${parsed.problem}.`;
        return { ok: false, error, ...(reply.stopReason === 'refusal' && { code: 'declined' }) };
      }
      request = next;
    }
  }

  async #send(envelope: Omit<Envelope, 'onLost'>, transport: Transport): Promise<Delivery> {
    const { label, request } = envelope;
    const { budget, prices, log } = this.#options;
    const hold = await budget?.hold(request, prices);
    const called = await transport.send({ ...envelope, onLost: () => hold?.forfeit() ?? true });
    const cost = called.ok ? prices.cost(request.model, called.value.tokens) : 0;
    if (called.ok) {
      const { tokens, stopReason } = called.value;
      this.usage = addUsage(this.usage, spent(tokens, cost));
      const input = tokens.input + tokens.cacheWrite + tokens.cacheRead;
      log.debug(`${label}: ${request.model}, ${input} tokens in, ${tokens.output} out, stop reason ${stopReason}`);
    }
    hold?.settle(cost ?? 0);
    return called;
  }

  #estimate<T>({ request, usualTokens }: Task<T>): void {
    const thinking = request.thinking || thinksUnasked(request.model) ? USUAL_THINKING_TOKENS : 0;
    const input = inputBytes(request) / bytesPerToken(request.model);
    const visible = (usualTokens * bytesPerToken(DEFAULT_MODEL)) / bytesPerToken(request.model);
    const tokens = { input, output: visible + thinking, cacheWrite: 0, cacheRead: 0 };
    this.unsent = {
      requests: this.unsent.requests + 1,
      cost_usd: addCost(this.unsent.cost_usd, this.#options.prices.cost(request.model, tokens)),
    };
  }
}
