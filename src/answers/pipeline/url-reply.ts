import { STATUS_CODES } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import { parseJson } from '../../io/decode.js';
import { type Redact, redactor } from '../../text/secrets.js';
import { excerpt } from '../../text/wording.js';
import { type Exchange, type Received, redirectTarget } from './post.js';
import {
  cancelledMessage,
  failure,
  OUTPUT_LIMIT,
  type PipelineOptions,
  type PipelineReply,
  subjectOf,
} from './protocol.js';
import { isFields, readReply, textOf } from './reply.js';

const BODY_SHOWN = 300;
/** Shorter query values, such as `2` or `en`, would blot out much of any message. */
const SHORTEST_HIDDEN_QUERY_VALUE = 8;

/** A URL without its credentials and query string. */
const shownUrl = (url: URL): string => `${url.protocol}//${url.host}${url.pathname}`;

/** Turns each exchange with one URL into a reply. */
export class UrlReplies {
  private readonly subject: string;
  private readonly redactError: Redact;
  private readonly firstOfKind = new Map<string, string>();

  constructor(
    private readonly url: URL,
    private readonly options: PipelineOptions,
  ) {
    this.subject = `${subjectOf(options)} at ${shownUrl(url)}`;
    const values = [...url.searchParams.values()].filter((value) => value.length >= SHORTEST_HIDDEN_QUERY_VALUE);
    const hideUrlParts = redactor([url.search, url.password, percentDecode(url.password), ...values]);
    this.redactError = (text) => hideUrlParts(options.redact(text));
  }

  read(id: string, exchange: Exchange): PipelineReply {
    switch (exchange.kind) {
      case 'received':
        return this.readResponse(id, exchange);
      case 'unreachable':
        return this.fail(`could not be reached (${exchange.cause}). Check that it is running and the url is right.`);
      case 'timed-out':
        return this.fail(`timed out after ${this.options.timeoutSeconds} s. Raise "timeout", or lower "concurrency".`);
      case 'too-large':
        return this.fail(`returned more than ${OUTPUT_LIMIT.name} for one case.`);
      case 'cancelled':
        return failure(cancelledMessage(this.options));
    }
  }

  private readResponse(id: string, { status, headers, body, ms }: Received): PipelineReply {
    const statusLine = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
    const redirect = status >= 300 && status < 400 ? redirectTarget(headers, this.url) : undefined;
    if (redirect) {
      return this.fail(`redirects to ${shownUrl(redirect)} (${statusLine}). Set "url" to the final address.`);
    }
    if (status >= 300) {
      const advice = status === 401 || status === 403 ? ' Check its "headers".' : '';
      return this.failWithBody(`returned ${statusLine}.${advice}`, body);
    }
    if (body.trim() === '') return this.fail(`returned ${statusLine} with no body.`);

    const fields = parseJson(body);
    if (!isFields(fields)) return this.failWithBody('did not return a JSON object.', body);
    if (fields.id != null && textOf(fields.id) !== id) {
      return this.fail('replied with an "id" other than the request\'s. Copy the id, or leave it out.');
    }
    return readReply(fields, ms, fields.error ? { ...this.options, redact: this.redactError } : this.options);
  }

  private fail(problem: string): PipelineReply {
    return failure(this.redactError(`${this.subject} ${problem}`));
  }

  /** Error pages hold request ids and times, so the first stands for all of its kind and the cases share one error. */
  private failWithBody(problem: string, body: string): PipelineReply {
    const shown = excerpt(this.redactError(body), BODY_SHOWN);
    this.options.log.debug(this.redactError(`${this.subject} ${problem} ${shown}`));
    const first = this.firstOfKind.get(problem) ?? shown;
    this.firstOfKind.set(problem, first);
    return this.fail(first === '' ? problem : `${problem} The first such response:\n${first}`);
  }
}
