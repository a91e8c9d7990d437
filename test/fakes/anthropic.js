import { setTimeout } from 'node:timers/promises';
import { readRequest, replyTo } from './anthropic-model.js';
import { blocksOf, MODELS, requestProblem } from './anthropic-rules.js';
import { serve } from './server.js';

export const API_KEY = 'sk-ant-dummy-key-for-the-fake';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export function apiError(status, message, { headers, code } = {}) {
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message, ...(code && { details: { error_code: code } }) };
  return { status, headers, body: { type: 'error', error, request_id: 'req_fake' } };
}

const tokensIn = (text) => Math.ceil(Buffer.byteLength(text) / 4);

const valuesIn = (json) =>
  typeof json === 'object' && json ? Object.values(json).reduce((sum, part) => sum + valuesIn(part), 1) : 1;

/**
 * A strict stand-in for the Messages, Message Batches and Models APIs.
 *
 * `intercept(call)` injects faults. It may return an HTTP reply (`apiError(…)`, `{drop}`, `{hang}`), a change to the
 * message (`{text, stop_reason, category}`), or, inside a batch, `{result}`.
 */
export async function startAnthropic(options = {}) {
  const promptCache = new Set();
  const fake = {
    latencyMs: 0,
    intercept: () => undefined,
    /** May return a reply that replaces the one to a create that went through. */
    afterBatchCreated: () => undefined,
    /** Sees each HTTP request first, and may answer it in the API's place. Other front doors are built on this. */
    front: () => undefined,
    /** Returns the refusal of a request with these headers, if any. */
    authorize: (headers) =>
      headers.authorization === `Bearer ${API_KEY}` ? undefined : apiError(401, 'invalid x-api-key'),
    /** Batches stay in progress while this is true. */
    holdBatches: false,
    /** False to count requests without keeping them. */
    record: true,
    /** By model, what the Models API says beyond `active`, or an HTTP reply in its place. */
    lifecycles: {},
    /** The models that were looked up. These requests are not among `requests`, and `front` does not see them. */
    lookups: [],
    /** The workspace's default region of inference. */
    inferenceGeo: 'global',
    /** The most JSON values that the body of a batch may hold. */
    mostJsonValues: Number.POSITIVE_INFINITY,
    calls: [],
    batches: [],
    requests: 0,
    requestBytes: 0,
    inFlight: 0,
    mostInFlight: 0,
    ...options,
  };

  function inputUsage(params) {
    const blocks = [...blocksOf(params.system), ...params.messages.flatMap(({ content }) => blocksOf(content))];
    const prefixTo = (index) =>
      blocks
        .slice(0, index + 1)
        .map(({ text }) => text)
        .join('');
    const marked = blocks
      .flatMap((block, index) => (block.cache_control ? [prefixTo(index)] : []))
      .filter((prefix) => tokensIn(prefix) >= 1024);
    // Another model, schema or kind of thinking has its own entries.
    const scope = JSON.stringify([params.model, params.output_config, params.thinking]);
    const read = tokensIn(marked.findLast((prefix) => promptCache.has(scope + prefix)) ?? '');
    const written = tokensIn(marked.at(-1) ?? '') - read;
    const usage = {
      input_tokens: tokensIn(prefixTo(blocks.length)) - read - written,
      cache_creation_input_tokens: written,
      cache_read_input_tokens: read,
    };
    return { usage, keep: () => marked.map((prefix) => promptCache.add(scope + prefix)) };
  }

  async function createMessage(params, { latencyMs, batched = false }) {
    const model = MODELS[params.model];
    if (!model) return apiError(404, `model: ${params.model}`);
    const problem = requestProblem(params);
    if (problem) return apiError(400, problem);

    const call = { ...readRequest(params), batched, at: performance.now() };
    if (fake.record) fake.calls.push(call);
    const { usage, keep } = inputUsage(params);
    const fault = (await fake.intercept(call)) ?? {};
    if (fault.status || fault.drop || fault.hang || fault.result) return fault;
    if (latencyMs > 0) await setTimeout(latencyMs);
    keep();

    const full = fault.text ?? replyTo(call);
    const text = tokensIn(full) > params.max_tokens ? full.slice(0, params.max_tokens * 4) : full;
    const stop_reason = fault.stop_reason ?? (text === full ? 'end_turn' : 'max_tokens');
    const thinks = !fault.skipThinking && (params.thinking || model.thinksUnasked);
    call.usage = { ...usage, output_tokens: tokensIn(text) };
    const content = [
      ...(thinks ? [{ type: 'thinking', thinking: '', signature: 'fake' }] : []),
      { type: 'text', text },
    ];
    const stop_details = stop_reason === 'refusal' ? { type: 'refusal', category: fault.category ?? 'cyber' } : null;
    return {
      body: {
        id: 'msg_fake',
        type: 'message',
        role: 'assistant',
        model: params.model,
        content,
        stop_reason,
        stop_details,
        usage: { ...call.usage, inference_geo: fake.inferenceGeo },
      },
    };
  }

  function batchStatus({ id }) {
    const results_url = fake.holdBatches ? null : `${fake.resultsOrigin ?? fake.url}/v1/messages/batches/${id}/results`;
    return {
      body: { id, type: 'message_batch', processing_status: fake.holdBatches ? 'in_progress' : 'ended', results_url },
    };
  }

  async function createBatch({ requests }) {
    if (valuesIn(requests) > fake.mostJsonValues) {
      return apiError(400, 'The request has too many JSON values', { code: 'request_json_values_limit_exceeded' });
    }
    const ids = requests.map(({ custom_id }) => custom_id);
    if (ids.length < 1 || ids.length > 100_000) return apiError(400, 'requests: between 1 and 100,000 are allowed');
    if (new Set(ids).size < ids.length || ids.some((id) => !/^[\w-]{1,64}$/.test(id)))
      return apiError(400, 'custom_id: invalid or repeated');
    const batch = { id: `msgbatch_${fake.batches.length + 1}`, results: [] };
    fake.batches.push(batch);
    for (const { custom_id, params } of requests) {
      const { status, body, result } = await createMessage(params, { latencyMs: 0, batched: true });
      // The real API promises no order.
      batch.results.unshift({
        custom_id,
        result: result ?? (status ? { type: 'errored', error: body } : { type: 'succeeded', message: body }),
      });
    }
    return (await fake.afterBatchCreated()) ?? batchStatus(batch);
  }

  function retrieveModel(id, headers) {
    fake.lookups.push(id);
    const refusal = fake.authorize(headers);
    if (refusal || !MODELS[id]) return refusal ?? apiError(404, `model: ${id}`);
    const { status, drop, hang, ...lifecycle } = fake.lifecycles[id] ?? {};
    if (status || drop || hang) return fake.lifecycles[id];
    return { body: { type: 'model', id, lifecycle: 'active', deprecated_at: null, retires_at: null, ...lifecycle } };
  }

  function route({ method, url: { pathname }, headers, bytes }) {
    const refusal = fake.authorize(headers);
    if (refusal) return refusal;
    if (!headers['anthropic-version']) return apiError(400, 'anthropic-version: header is required');
    if (method === 'POST' && pathname === '/v1/messages') return createMessage(JSON.parse(bytes), fake);
    if (method === 'POST' && pathname === '/v1/messages/batches') return createBatch(JSON.parse(bytes));
    const [, id, results] = /^\/v1\/messages\/batches\/(\w+)(\/results)?$/.exec(pathname) ?? [];
    const batch = fake.batches.find((each) => each.id === id);
    if (method !== 'GET' || !batch || (results && fake.holdBatches)) return apiError(404, 'Not found');
    return results ? { body: batch.results.map((line) => `${JSON.stringify(line)}\n`).join('') } : batchStatus(batch);
  }

  const server = await serve(async (request) => {
    const [, model] = /^\/v1\/models\/([^/]+)$/.exec(request.url.pathname) ?? [];
    if (model && request.method === 'GET') return retrieveModel(decodeURIComponent(model), request.headers);
    fake.requests++;
    fake.requestBytes += request.bytes.length;
    fake.mostInFlight = Math.max(fake.mostInFlight, ++fake.inFlight);
    try {
      return (await fake.front(request)) ?? (await route(request));
    } finally {
      fake.inFlight--;
    }
  });
  return Object.assign(fake, server, { createMessage: (params) => createMessage(params, fake) });
}
