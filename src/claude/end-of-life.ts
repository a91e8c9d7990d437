import { hash } from 'node:crypto';
import * as z from 'zod';
import { messageOf } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import type { Connection } from './connection.js';
import { successorOf } from './models.js';
import { rejectsOnAbort } from './stop.js';
import type { Store } from './store.js';

/** The look-up runs beside the judging, so this is the most that it adds to a run that is wholly cached. */
const LONGEST_LOOKUP_MS = 1500;
const FRESH_FOR_MS = 86_400_000;

/** What the Models API says of a model's future. */
const lifecycleSchema = z.object({ lifecycle: z.string(), retires_at: z.string().nullish() });
type Lifecycle = z.infer<typeof lifecycleSchema>;

const storedSchema = z.object({ askedAt: z.number(), known: lifecycleSchema.optional() });

/** A model that a run uses, and the setting that chose it. */
export interface ModelUse {
  model: string;
  setting: string;
}

interface LookupContext {
  connection: Connection;
  endpoint: string;
  store: Store | undefined;
  log: Log;
}

/** Undefined when the API does not say, as many gateways do not. */
async function askApi(model: string, { connection, log }: LookupContext): Promise<Lifecycle | undefined> {
  try {
    const { models } = await connection.client();
    const signal = AbortSignal.timeout(LONGEST_LOOKUP_MS);
    const asking = models?.retrieve(model, {}, { signal, timeout: LONGEST_LOOKUP_MS, maxRetries: 0 });
    return lifecycleSchema.safeParse(await Promise.race([asking, rejectsOnAbort(signal)])).data;
  } catch (error) {
    log.debug(connection.redact(`The end of life of ${model} could not be looked up: ${messageOf(error)}`));
    return undefined;
  }
}

/** Asks the API at most once a day, whatever came of it, so that a cached run seldom loads the SDK. */
async function lifecycleOf(model: string, context: LookupContext): Promise<Lifecycle | undefined> {
  const name = hash('sha256', JSON.stringify(['lifecycle', context.endpoint, model]));
  const stored = context.store?.read(name, storedSchema);
  if (stored && Math.abs(Date.now() - stored.askedAt) < FRESH_FOR_MS) return stored.known;
  const known = (await askApi(model, context)) ?? stored?.known;
  context.store?.write(name, { askedAt: Date.now(), known });
  return known;
}

function warningFor(model: string, { lifecycle, retires_at }: Lifecycle, settings: readonly string[]): string {
  const [day] = /^\d{4}-\d\d-\d\d/.exec(retires_at ?? '') ?? [];
  const state =
    lifecycle === 'retired'
      ? 'is retired, so only what is cached can still be used'
      : `is deprecated, and ${day ? `stops working on ${day}` : 'will stop working'}`;
  const successor = successorOf(model);
  if (!successor) return `${model} ${state}. Set ${settings.join(' and ')} to a current model.`;
  return `${model} ${state}. To move on, set ${settings.map((name) => `"${name}: ${successor}"`).join(' and ')}.`;
}

/** One warning for each of the models that is deprecated or retired. It never rejects. */
export async function endOfLifeWarnings(uses: readonly ModelUse[], context: LookupContext): Promise<string[]> {
  if (!context.connection.provider.hasModelsApi) return [];
  const warnings = [...new Set(uses.map(({ model }) => model))].map(async (model) => {
    const known = await lifecycleOf(model, context);
    if (known?.lifecycle !== 'deprecated' && known?.lifecycle !== 'retired') return [];
    const settings = uses.filter((use) => use.model === model).map(({ setting }) => setting);
    return [warningFor(model, known, [...new Set(settings)])];
  });
  return (await Promise.all(warnings)).flat();
}
