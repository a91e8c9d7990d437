import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { Mapper } from '../../../input/mapper/mapper.js';
import { fetchFor } from '../../../io/proxy.js';
import type { UrlEndpoint } from '../../../settings/sources.js';
import { redactor } from '../../../text/secrets.js';
import { count } from '../../../text/wording.js';
import { basicToken, endpointSecrets, requestHeaders } from '../headers.js';
import {
  type Deliver,
  MOST_UNANSWERED_IN_A_ROW,
  type PipelineOptions,
  type PipelineRequest,
  type PipelineResult,
  subjectOf,
  timeoutMs,
} from '../protocol.js';
import { post } from './post.js';
import { requestBody, requestUrl, sends } from './request.js';
import { type EndpointResult, UrlReplies } from './response.js';

/** How many of the first replies show that the settings do not fit the endpoint. */
const ENOUGH_MISFITS = { sure: 3, likely: 10 };

/** Decides when to send no more, since every request may cost its owner a call to a model. */
class EarlyStop {
  /** What stands in for the cases that are not sent, and why they are not. */
  stop?: { result: EndpointResult; why: string };
  private hasFit = false;
  private readonly misfits: EndpointResult[] = [];
  private unansweredInARow = 0;

  /** Whether replies have come, and none of them could be read. */
  get isInDoubt(): boolean {
    return !this.hasFit && this.misfits.length > 0;
  }

  note(result: EndpointResult, isUnanswered: boolean): void {
    this.hasFit ||= result.reply.ok;
    if (result.misfit && !this.hasFit) this.misfits.push(result);
    this.unansweredInARow = isUnanswered ? this.unansweredInARow + 1 : 0;
    if (this.unansweredInARow >= MOST_UNANSWERED_IN_A_ROW) {
      this.stop ??= { result, why: `did not respond to ${MOST_UNANSWERED_IN_A_ROW} cases in a row` };
    }
  }

  judgeFit(): void {
    const sure = this.misfits.filter(({ misfit }) => misfit === 'sure');
    const isEnough = sure.length >= ENOUGH_MISFITS.sure || this.misfits.length >= ENOUGH_MISFITS.likely;
    const { reply } = sure[0] ?? this.misfits[0] ?? {};
    if (reply && isEnough && !this.hasFit) {
      this.stop ??= { result: { reply }, why: `gave no usable reply to the first ${this.misfits.length} cases` };
    }
  }
}

function historyWarnings(endpoint: UrlEndpoint, requests: readonly PipelineRequest[], options: PipelineOptions) {
  const amount = sends(endpoint, 'history') ? 0 : requests.filter(({ history }) => history).length;
  if (amount === 0) return [];
  return [
    `${subjectOf(options)} was not sent the history of ${count(amount, 'case')}. ` +
      'Put "{{history}}" or "{{messages}}" in its "body".',
  ];
}

async function sendAll(
  endpoint: UrlEndpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
  deliver: Deliver,
  mapper?: Mapper,
): Promise<PipelineResult> {
  const { env } = options;
  const url = new URL(endpoint.url);
  const hideSent = redactor([...endpointSecrets(endpoint, env), basicToken(url), url.search]);
  const reader = new UrlReplies(
    endpoint,
    {
      ...options,
      redact: (text) => hideSent(options.redact(text)),
      redactContent: (text) => hideSent(options.redactContent(text)),
    },
    mapper,
  );

  // Every request in flight listens to the signal, and Node warns of a leak beyond ten listeners.
  const signal = AbortSignal.any([options.signal]);
  setMaxListeners(options.concurrency + 1, signal);
  const client = { fetch: await fetchFor(env, options.timeoutSeconds), timeoutMs: timeoutMs(options), signal };
  const early = new EarlyStop();
  const inFlight = new Set<Promise<unknown>>();
  let unsent = 0;

  async function send(request: PipelineRequest): Promise<EndpointResult> {
    const outcome = await post({
      ...client,
      url: requestUrl(endpoint, request),
      headers: requestHeaders(endpoint, env, request),
      body: requestBody(endpoint, request),
    });
    const result = await reader.read(request, outcome);
    early.note(result, outcome.kind === 'unreachable' || outcome.kind === 'timed-out');
    return result;
  }

  async function ask(request: PipelineRequest): Promise<EndpointResult> {
    // A server rejects faster than it answers, so the requests that are still out may yet show that the settings fit.
    while (early.isInDoubt && inFlight.size > 0) await Promise.race(inFlight);
    early.judgeFit();
    if (early.stop) {
      unsent++;
      return early.stop.result;
    }
    const sending = send(request).finally(() => inFlight.delete(sending));
    inFlight.add(sending);
    return sending;
  }

  await pLimit(options.concurrency).map(requests, async (request) => deliver(request.id, await ask(request)));
  const gaveUp = `${subjectOf(options)} ${early.stop?.why}, so it was not sent the remaining ${count(unsent, 'case')}.`;
  return {
    warnings: [...(unsent > 0 ? [gaveUp] : []), ...historyWarnings(endpoint, requests, options)],
  };
}

/** Sends each request to the URL, `concurrency` at a time. A module that cannot be loaded stops it before the first. */
export async function callUrl(
  endpoint: UrlEndpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
  deliver: Deliver,
): Promise<PipelineResult> {
  const { reply, cwd = '.' } = endpoint;
  if (typeof reply !== 'string') return sendAll(endpoint, requests, options, deliver);
  const mapper = new Mapper(reply, { cwd, env: options.env, log: options.log });
  try {
    await mapper.start();
    return await sendAll(endpoint, requests, options, deliver, mapper);
  } finally {
    mapper.close();
  }
}
