import * as z from 'zod';
import { type Attempt, type Failure, statusFailure } from '../failure.js';
import { batchBreakpoints } from '../prefixes.js';
import type { Client, RequestOptions } from '../providers/provider.js';
import { type Reply, toReply } from '../reply.js';
import { type Breakpoints, type Request, toParams } from '../request.js';

export interface BatchItem {
  key: string;
  request: Request;
}

export type BatchResult = { reply: Reply } | { failure: Failure };

/** The API allows 100,000 requests and 256 MB. A body that large would be held in memory several times over. */
const BATCH_LIMITS = { requests: 100_000, bytes: 100_000_000 };

const entryOf = ({ key, request }: BatchItem, breakpoints?: Breakpoints) => ({
  custom_id: key,
  params: toParams(request, breakpoints),
});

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

export async function createBatch(
  client: Client,
  items: readonly BatchItem[],
  options: RequestOptions,
): Promise<string> {
  const breakpoints = batchBreakpoints(items.map(({ request }) => request));
  const requests = items.map((item, index) => entryOf(item, breakpoints[index]));
  const batch: unknown = await client.messages.batches?.create({ requests }, options);
  const id = z.object({ id: z.string() }).safeParse(batch).data?.id;
  if (!id) throw new Error('the response is not a batch; check base-url and any proxy');
  return id;
}

const STATUS_OF_ERROR: Readonly<Record<string, number>> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
};

const errorSchema = z.object({
  type: z.string(),
  message: z.string(),
  details: z.object({ error_code: z.string() }).optional().catch(undefined),
});

const lineSchema = z.object({
  custom_id: z.string(),
  result: z.object({
    type: z.string(),
    message: z.unknown().optional(),
    error: z.object({ error: errorSchema }).optional().catch(undefined),
  }),
});

function resultOf({ type, message, error }: z.infer<typeof lineSchema>['result'], attempt: Attempt): BatchResult {
  const reply = type === 'succeeded' ? toReply(message, null) : undefined;
  if (reply) return { reply };
  if (error) {
    const { type: errorType, message: detail, details } = error.error;
    const status = STATUS_OF_ERROR[errorType] ?? 500;
    return { failure: statusFailure({ status, detail, code: details?.error_code }, attempt) };
  }
  const what = type === 'expired' ? 'expired' : type === 'canceled' ? 'was cancelled' : 'had no reply';
  return { failure: { kind: type === 'canceled' ? 'rejected' : 'transient', message: `The batch request ${what}.` } };
}

/** The API keeps a batch's results for this long. */
const RESULTS_KEPT_MS = 29 * 86_400_000;

/** `missing`: the API does not have the batch. `ended`: the results that could be read, by key, which may be too few. */
export type Poll = { state: 'pending' | 'missing' } | { state: 'ended'; results: Map<string, BatchResult> };

function orUndefinedFor404(error: unknown): undefined {
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 0;
  if (status === 404) return undefined;
  // On a create, these mean that batches are not offered. This one exists, and turning batches off would pay again.
  if ([403, 405, 501].includes(status)) throw new Error(`it answered ${status}`);
  throw error;
}

function readLine(line: string): z.infer<typeof lineSchema> | undefined {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** `attemptOf` gives undefined for a request whose result is not wanted. */
export async function pollBatch(
  client: Client,
  id: string,
  attemptOf: (key: string) => Attempt | undefined,
  options: RequestOptions,
): Promise<Poll> {
  const batch = await client.messages.batches?.retrieve(id, {}, options).catch(orUndefinedFor404);
  if (batch === undefined || batch.archived_at) return { state: 'missing' };
  if (!batch.processing_status) throw new Error('the response is not a batch; check base-url and any proxy');
  if (batch.processing_status !== 'ended') return { state: 'pending' };

  // The SDK would follow `results_url` to any host, and take the key along.
  const { results_url: named } = batch;
  const isOurs = named && new URL(named, client.baseURL).origin === new URL(client.baseURL).origin;
  const url = isOurs ? named : `/v1/messages/batches/${encodeURIComponent(id)}/results`;
  const response = await client
    .get(url, { ...options, stream: true })
    .asResponse()
    .catch(orUndefinedFor404);
  if (!response && Date.now() - Date.parse(batch.created_at) > RESULTS_KEPT_MS) return { state: 'missing' };

  const results = new Map<string, BatchResult>();
  for (const text of ((await response?.text()) ?? '').split('\n')) {
    const line = readLine(text);
    const attempt = line && attemptOf(line.custom_id);
    if (attempt) results.set(line.custom_id, resultOf(line.result, attempt));
  }
  return { state: 'ended', results };
}
