import { resolve } from 'node:path';
import { CANCELLED_REASON } from '../io/interrupts.js';
import type { Settings } from '../settings/resolve.js';
import type { Log } from '../text/log.js';
import type { Environment } from '../text/secrets.js';
import { BatchTransport } from './batch/transport.js';
import { Budget } from './budget.js';
import { Caller } from './caller.js';
import { connect, DEFAULT_BASE_URL } from './connection.js';
import { LiveTransport } from './live.js';
import { PriceList } from './models.js';
import { Session } from './session.js';
import { Stop } from './stop.js';
import { Store } from './store.js';

export interface ClaudeAccess {
  session: Session;
  stop: Stop;
  store: Store | undefined;
  /** False without a key, and in a dry run: only the cache answers then. */
  canSend: boolean;
}

/** Wires up the cache, the budget, the transport and cancellation as the settings ask. */
export function openClaude(
  settings: Settings,
  { env, log, signal }: { env: Environment; log: Log; signal: AbortSignal },
): ClaudeAccess {
  const stop = new Stop();
  const prices = new PriceList(settings.prices, settings.batch);
  const store = settings.cache ? new Store(resolve(settings.cwd, settings['cache-dir']), log) : undefined;
  const key = settings['dry-run'] ? undefined : settings['anthropic-api-key'];
  const { concurrency, 'max-cost': maxCost } = settings;
  const timeoutMs = settings.timeout * 1000;
  const endpoint = (settings['base-url'] ?? DEFAULT_BASE_URL).replace(/\/+$/, '');

  const caller = key
    ? new Caller({ connection: connect(key, endpoint, env, timeoutMs), concurrency, timeoutMs, stop, log })
    : undefined;
  const transport =
    caller &&
    (settings.batch
      ? new BatchTransport({ caller, store, stop, waitMs: settings['batch-wait'] * 1000, log })
      : new LiveTransport(caller));
  const budget = maxCost === null ? undefined : new Budget(maxCost, prices, stop);

  const cancel = () => {
    stop.because(CANCELLED_REASON);
    caller?.abort();
  };
  if (signal.aborted) cancel();
  else signal.addEventListener('abort', cancel, { once: true });

  return {
    session: new Session({ endpoint, prices, log, transport, store, budget }),
    stop,
    store,
    canSend: caller !== undefined,
  };
}
