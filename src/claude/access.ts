import { resolve } from 'node:path';
import { CANCELLED_REASON } from '../io/interrupts.js';
import type { ClaudeSettings } from '../settings/topics/claude.js';
import { InputError } from '../text/input-error.js';
import { silentLog } from '../text/log.js';
import { BatchTransport } from './batch/transport.js';
import { Budget } from './budget.js';
import { Caller } from './caller.js';
import { type ConnectionContext, connect, endpointOf, PROVIDERS } from './connection.js';
import { endOfLifeWarnings, type ModelUse } from './end-of-life.js';
import { PriceList } from './models.js';
import type { MissingCredential } from './providers/provider.js';
import { Session } from './session.js';
import { Stop } from './stop.js';
import { Store } from './store.js';
import { LiveTransport } from './transport.js';

const MODEL_SETTINGS = ['judge-model', 'review-model', 'answer-model'] as const;

/** A run's settings fit. The models are here only so that an error can name the setting that chose one. */
export type AccessSettings = ClaudeSettings & { cwd: string } & { [Name in (typeof MODEL_SETTINGS)[number]]?: string };

export interface ClaudeContext extends ConnectionContext {
  /** Cancels: requests in flight are dropped. */
  signal?: AbortSignal;
  /** What chooses the model, where no setting does. */
  modelOption?: string;
}

export interface ClaudeAccess {
  session: Session;
  /** A session that remembers nothing of the others, under the same limiter, budget and stop. A direct one never batches. */
  newSession(options?: { isDirect?: boolean }): Session;
  stop: Stop;
  store: Store | undefined;
  /** False without a credential, and in a dry run: only the cache answers then. */
  canSend: boolean;
  /** What to tell the user when Claude is needed and `canSend` is false. */
  missing: MissingCredential;
  /** Warnings for those of the models that are on their way out. Start it early: it may ask the API. */
  endOfLife(uses: readonly ModelUse[]): Promise<string[]>;
  /** Lets go of the context's signal. */
  close(): void;
}

/** Whether there is an API key, or anything that stands in for one with the chosen provider. */
export const hasCredential = (settings: ClaudeSettings, context: Omit<ConnectionContext, 'log'>): boolean =>
  connect(settings, { ...context, log: silentLog }) !== undefined;

function checkBatches({ batch, provider }: ClaudeSettings, { client }: ClaudeContext): void {
  if (batch && provider !== 'anthropic') {
    throw new InputError(`batch is on, but ${PROVIDERS[provider].api} has no Message Batches API. Set batch to false.`);
  }
  if (batch && client && !('batches' in client.messages)) {
    throw new InputError('batch is on, but the client has no messages.batches. Set batch to false.');
  }
}

/**
 * Wires up the provider, the cache, the budget and cancellation as the settings ask. Throws an `InputError` for what
 * the provider lacks, before anything is paid for.
 */
export function openClaude(settings: AccessSettings, context: ClaudeContext): ClaudeAccess {
  checkBatches(settings, context);
  const { env, log, signal } = context;
  const { concurrency, 'max-cost': maxCost } = settings;
  const provider = PROVIDERS[settings.provider];
  const stop = new Stop();
  const pricesOf = (isBatch: boolean) =>
    new PriceList(settings.prices, isBatch, (model) => provider.isRegional?.(model, env) ?? false);
  const store = settings.cache ? new Store(resolve(settings.cwd, settings['cache-dir']), log) : undefined;
  const budget = maxCost === null ? undefined : new Budget(maxCost, stop);

  const settingOf = (model: string) =>
    context.modelOption ??
    (MODEL_SETTINGS.filter((name) => settings[name] === model).join(' and ') || "the variant's model");
  const connection = settings['dry-run'] ? undefined : connect(settings, context);
  const timeoutMs = settings.timeout * 1000;
  const caller = connection && new Caller({ connection, settingOf, concurrency, timeoutMs, stop, log });
  const direct = { prices: pricesOf(false), transport: caller && new LiveTransport(caller, provider) };
  const waitMs = settings['batch-wait'] * 1000;
  const usual = settings.batch
    ? { prices: pricesOf(true), transport: caller && new BatchTransport({ caller, store, stop, waitMs, log }) }
    : direct;

  const cancel = () => {
    stop.because(CANCELLED_REASON);
    caller?.abort();
  };
  if (signal?.aborted) cancel();
  else signal?.addEventListener('abort', cancel, { once: true });

  const endpoint = endpointOf(settings, context);
  const missing = provider.missing(settings);
  const newSession = ({ isDirect = false } = {}) =>
    new Session({ endpoint, log, store, budget, missing, ...(isDirect ? direct : usual) });
  return {
    session: newSession(),
    newSession,
    stop,
    store,
    canSend: caller !== undefined,
    missing,
    endOfLife: async (uses) => (connection ? endOfLifeWarnings(uses, { connection, endpoint, store, log }) : []),
    close: () => signal?.removeEventListener('abort', cancel),
  };
}
