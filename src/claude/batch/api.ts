import * as z from 'zod';
import type { Call } from '../caller.js';
import type { Client } from '../client.js';
import { type Failure, statusFailure } from '../failure.js';
import { type Reply, toReply } from '../reply.js';
import { type Request, toParams } from '../request.js';

type Options = Parameters<Call<unknown>['send']>[1];

export interface BatchItem {
  key: string;
  request: Request;
}

export type BatchResult = { reply: Reply } | { failure: Failure };

/** The API allows 100,000 requests and 256 MB. A body that large would be held in memory several times over. */
const BATCH_LIMITS = { requests: 100_000, bytes: 100_000_000 };

const entryOf = ({ key, request }: BatchItem) => ({ custom_id: key, params: toParams(request) });

export function splitIntoBatches<Item extends BatchItem>(items: readonly Item[], limits = BATCH_LIMITS): Item[][] {
  const batches: Item[][] = [];
  let bytes = 0;
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(entryOf(item))) + 1;
    const open = batches.at(-1);
    if (open && open.length < limits.requests && bytes + size <= limits.bytes) {
      open.push(item);
      bytes += size;
    } else {
      batches.push([item]);
      bytes = size;
    }
  }
  return batches;
}

export async function createBatch(client: Client, items: readonly BatchItem[], options: Options): Promise<string> {
  const batch: unknown = await client.messages.batches.create({ requests: items.map(entryOf) }, options);
  return z.object({ id: z.string() }).parse(batch).id;
}

const STATUS_OF_ERROR: Readonly<Record<string, number>> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
};

const lineSchema = z.object({
  custom_id: z.string(),
  result: z.object({
    type: z.string(),
    message: z.unknown().optional(),
    error: z.object({ error: z.object({ type: z.string(), message: z.string() }) }).optional(),
  }),
});

function resultOf({ type, message, error }: z.infer<typeof lineSchema>['result'], model: string): BatchResult {
  const reply = type === 'succeeded' ? toReply(message, null) : undefined;
  if (reply) return { reply };
  if (error) return { failure: statusFailure(STATUS_OF_ERROR[error.error.type] ?? 500, error.error.message, model) };
  const what = type === 'expired' ? 'expired' : type === 'canceled' ? 'was cancelled' : 'had no reply';
  return { failure: { kind: type === 'canceled' ? 'rejected' : 'transient', message: `The batch request ${what}.` } };
}

/** The wanted requests' results by key; `pending` until the batch ends; none when the API no longer has it. */
export async function fetchResults(
  client: Client,
  id: string,
  wanted: ReadonlyMap<string, BatchItem>,
  options: Options,
): Promise<Map<string, BatchResult> | 'pending'> {
  const results = new Map<string, BatchResult>();
  try {
    const batch = await client.messages.batches.retrieve(id, {}, options);
    if (batch.processing_status !== 'ended') return 'pending';
    if (!batch.results_url) return results;
    // The SDK would follow `results_url` to any host, and take the key along.
    const isOurs = new URL(batch.results_url, client.baseURL).origin === new URL(client.baseURL).origin;
    const url = isOurs ? batch.results_url : `/v1/messages/batches/${encodeURIComponent(id)}/results`;
    const response = await client.get(url, { ...options, stream: true }).asResponse();
    for (const line of (await response.text()).split('\n').filter((each) => each.trim() !== '')) {
      const { custom_id: key, result } = lineSchema.parse(JSON.parse(line));
      const item = wanted.get(key);
      if (item) results.set(key, resultOf(result, item.request.model));
    }
  } catch (error) {
    if (!(error instanceof Error && 'status' in error && error.status === 404)) throw error;
  }
  return results;
}
