import { STATUS_CODES } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import type { Mapper } from '../../../input/mapper/mapper.js';
import type { ReplyPaths, UrlEndpoint } from '../../../settings/sources.js';
import { type Redact, redactor } from '../../../text/secrets.js';
import { excerpt } from '../../../text/wording.js';
import {
  BadReply,
  cancelledMessage,
  failure,
  Misfit,
  OUTPUT_LIMIT,
  type PipelineOptions,
  type PipelineRequest,
  subjectOf,
  type UnsettledReply,
} from '../protocol.js';
import { checkedReply, type ReplyContext, reportedError } from '../reply.js';
import { type Events, readEvents } from './events.js';
import { type Certainty, fitOf } from './fit.js';
import { partsOf } from './mapping.js';
import { fieldsByModule } from './module.js';
import { type HttpOutcome, type Received, redirectTarget } from './post.js';
import { failureAmong } from './reported-failure.js';
import { takesOwnRequest } from './request.js';

export interface EndpointResult extends UnsettledReply {
  /** Set when the settings seem wrong for this endpoint, and not this case. */
  misfit?: Certainty;
}

const BODY_SHOWN = 1000;
/** Shorter query values, such as `2` or `en`, would blot out much of any message. */
const SHORTEST_HIDDEN_QUERY_VALUE = 8;
const AI_SDK_4_PART = /^[028f]:["[{]/;
const CHECK_HEADERS = 'Check its "headers".';
const CHECK_URL = 'Check its "url" and "method".';
const CHECK_BODY = 'Set "body" to the JSON that it takes, as in body: {question: "{{query}}"}.';
/** The statuses with which a server rejects the way that it is asked. */
const ADVICE: Readonly<Record<number, string>> = {
  400: CHECK_BODY,
  401: CHECK_HEADERS,
  403: CHECK_HEADERS,
  404: CHECK_URL,
  405: CHECK_URL,
  422: CHECK_BODY,
};

/** A URL without its credentials and query string. */
const shownUrl = (url: URL): string => `${url.protocol}//${url.host}${url.pathname.replace(/%7[BD]/g, decodeURI)}`;

/** Turns each outcome with one URL into a reply. */
export class UrlReplies {
  private readonly url: URL;
  private readonly subject: string;
  private readonly redactError: Redact;
  private readonly logged = new Set<string>();
  private readonly firstOfKind = new Map<string, string>();

  constructor(
    private readonly endpoint: UrlEndpoint,
    private readonly options: PipelineOptions,
    private readonly mapper?: Mapper,
  ) {
    const url = new URL(endpoint.url);
    this.url = url;
    this.subject = `${subjectOf(options)} at ${shownUrl(url)}`;
    const values = [...url.searchParams.values()].filter(
      (value) => value.length >= SHORTEST_HIDDEN_QUERY_VALUE && !value.includes('{{'),
    );
    const hideUrlParts = redactor([url.search, url.password, percentDecode(url.password), ...values]);
    this.redactError = (text) => hideUrlParts(options.redact(text));
  }

  async read(request: PipelineRequest, outcome: HttpOutcome): Promise<EndpointResult> {
    switch (outcome.kind) {
      case 'received':
        try {
          return await this.readResponse(request, outcome);
        } catch (error) {
          if (!(error instanceof BadReply)) throw error;
          return error instanceof Misfit ? this.fail(error.message, 'sure') : this.fail(error.message);
        }
      case 'unreachable':
        return this.fail(`could not be reached (${outcome.cause}). Check that it is running and the url is right.`);
      case 'timed-out':
        return this.fail(`timed out after ${this.options.timeoutSeconds} s. Raise "timeout", or lower "concurrency".`);
      case 'too-large':
        return this.fail(`returned more than ${OUTPUT_LIMIT.name} for one case.`);
      case 'cancelled':
        return { reply: failure(cancelledMessage(this.options)) };
    }
  }

  private async readResponse(
    request: PipelineRequest,
    { status, headers, body, ms }: Received,
  ): Promise<EndpointResult> {
    const statusLine = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
    const redirect = status >= 300 && status < 400 ? redirectTarget(headers, this.url) : undefined;
    if (redirect) {
      return this.fail(`redirects to ${shownUrl(redirect)} (${statusLine}). Set "url" to the final address.`, 'sure');
    }
    if (status >= 300) {
      const advice = ADVICE[status];
      return this.failWithBody(`returned ${statusLine}. ${advice ?? ''}`.trim(), body, advice ? 'sure' : undefined);
    }
    if (body.trim() === '') return this.fail(`returned ${statusLine} with no body.`);
    if (!this.mapper && (headers.has('x-vercel-ai-data-stream') || AI_SDK_4_PART.test(body))) {
      return this.fail(
        'streams in the format of AI SDK 4. Use a UI message stream, or name a module as "reply".',
        'sure',
      );
    }

    const listName = this.options.role === 'retrieve' ? 'passages' : undefined;
    const events = readEvents(body, headers.get('content-type') ?? '', listName);
    if (!events) return this.failWithBody('did not return a JSON object.', body, 'sure');

    const { reply } = this.endpoint;
    const paths = typeof reply === 'object' ? reply : {};
    const options = { ...this.options, redact: this.redactError };
    const reported = failureAmong(events, paths);
    if (reported !== undefined) throw reportedError(reported, options);
    if (!this.mapper) return this.readByPaths(events, paths, { request, ms }, options);
    return { reply: checkedReply(await fieldsByModule(events, this.mapper), { request, ms }, options) };
  }

  private readByPaths(
    events: Events,
    paths: ReplyPaths,
    context: ReplyContext,
    options: PipelineOptions,
  ): EndpointResult {
    const { request } = context;
    const { role, redact } = options;
    const isOwnProtocol = takesOwnRequest(this.endpoint) && !this.endpoint.reply;
    const parts = partsOf(events, paths, this.endpoint.api === 'ai-sdk');
    const { answer, passages, toolResults, hasPlaceForPassages } = parts;
    const fit = fitOf(events, parts, { paths, request, role, redact });
    if (!fit.fits && fit.part === 'answer') return this.fail(this.first('answer', fit.problem), fit.certainty);
    // Elsewhere an id is the server's own, for the message.
    const echoesId =
      isOwnProtocol && !events.isStream && events.values(role === 'answer' ? 'answer' : 'passages').length > 0;
    if (echoesId && (events.texts('id')[0] ?? request.id) !== request.id) {
      return this.fail('replied with an "id" other than the request\'s. Copy the id, or leave it out.');
    }

    const passagesPath = paths.passages && [paths.passages].flat().join(', ');
    const replyWith = (found: typeof passages) =>
      checkedReply({ answer, passages: found, tool_results: toolResults }, { ...context, passagesPath }, options);
    const result = fit.fits
      ? { reply: replyWith(fit.retrievedNothing ? [] : passages) }
      : this.fail(this.first(`passages ${fit.certainty}`, fit.problem), fit.certainty);
    return passages || !hasPlaceForPassages ? result : { ...result, ifPassagesAreSeen: replyWith([]) };
  }

  private fail(problem: string, misfit?: Certainty): EndpointResult {
    return { reply: failure(this.redactError(`${this.subject} ${problem}`)), misfit };
  }

  /** Responses differ in their ids and times, so the first stands for all of its kind and the cases share one error. */
  private first(kind: string, text: string): string {
    if (!this.firstOfKind.has(kind)) this.firstOfKind.set(kind, text);
    return this.firstOfKind.get(kind) ?? text;
  }

  /** A server's error page can show its settings, so the body goes only to the log: the first of each kind, unless verbose. */
  private failWithBody(problem: string, body: string, misfit?: Certainty): EndpointResult {
    const shown = excerpt(this.redactError(body), BODY_SHOWN);
    if (shown !== '') {
      const level = this.logged.has(problem) ? 'debug' : 'info';
      this.options.log[level](this.redactError(`${this.subject} ${problem} Its response:\n${shown}`));
      this.logged.add(problem);
    }
    return this.fail(shown === '' ? problem : `${problem} Its response is in the log.`, misfit);
  }
}
