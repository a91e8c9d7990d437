import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { fetchFor } from '../../io/proxy.js';
import type { UrlEndpoint } from '../../settings/sources.js';
import { redactor } from '../../text/secrets.js';
import { count } from '../../text/wording.js';
import { basicToken, endpointSecrets, requestHeaders } from './headers.js';
import { post, type Target } from './post.js';
import {
  encodeRequest,
  type PipelineOptions,
  type PipelineReply,
  type PipelineRequest,
  type PipelineResult,
  subjectOf,
  timeoutMs,
} from './protocol.js';
import { UrlReplies } from './url-reply.js';

/** Beyond this the server is down, and a large golden set would spend hours on timeouts to learn no more. */
const MOST_UNANSWERED_IN_A_ROW = 20;

function withoutCredentials(url: URL): URL {
  return Object.assign(new URL(url), { username: '', password: '' });
}

/** Posts each request to the URL, `concurrency` at a time. */
export async function callUrl(
  endpoint: UrlEndpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
): Promise<PipelineResult> {
  const { env } = options;
  const url = new URL(endpoint.url);
  const hideSent = redactor([...endpointSecrets(endpoint, env), basicToken(url), url.search]);
  const reader = new UrlReplies(url, {
    ...options,
    redact: (text) => hideSent(options.redact(text)),
    redactContent: (text) => hideSent(options.redactContent(text)),
  });

  // Every request in flight listens to the signal, and Node warns of a leak beyond ten listeners.
  const signal = AbortSignal.any([options.signal]);
  setMaxListeners(options.concurrency + 1, signal);
  const target: Target = {
    fetch: await fetchFor(env, options.timeoutSeconds),
    url: withoutCredentials(url),
    headers: requestHeaders(endpoint, env),
    timeoutMs: timeoutMs(options),
    signal,
  };

  let unansweredInARow = 0;
  let outage: PipelineReply | undefined;
  let unsent = 0;

  async function ask(request: PipelineRequest): Promise<PipelineReply> {
    if (outage) {
      unsent++;
      return outage;
    }
    const exchange = await post(target, encodeRequest(request));
    const reply = reader.read(request.id, exchange);
    unansweredInARow = exchange.kind === 'unreachable' || exchange.kind === 'timed-out' ? unansweredInARow + 1 : 0;
    if (unansweredInARow >= MOST_UNANSWERED_IN_A_ROW) outage = reply;
    return reply;
  }

  const replies = await pLimit(options.concurrency).map(requests, async (request) => {
    const reply = await ask(request);
    options.onReply?.();
    return [request.id, reply] as const;
  });
  const gaveUp =
    `${subjectOf(options)} did not respond to ${MOST_UNANSWERED_IN_A_ROW} cases in a row, ` +
    `so it was not sent the remaining ${count(unsent, 'case')}.`;
  return { replies: new Map(replies), warnings: unsent > 0 ? [gaveUp] : [] };
}
