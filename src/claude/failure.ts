import * as z from 'zod';
import { retryAfterMs } from '../io/retry-after.js';
import { messageOf } from '../text/input-error.js';
import { excerpt } from '../text/wording.js';

/** What a failed request calls for. */
export interface Failure {
  /** fatal stops the run; throttled slows every worker; transient is retried; rejected is this case's error. */
  kind: 'fatal' | 'throttled' | 'transient' | 'rejected';
  message: string;
  retryAfterMs?: number;
  /** The API may have done the work although no reply arrived. */
  maybeBilled?: boolean;
}

/** Read by shape and not by class, because a library user's client throws its own copy of the SDK's errors. */
const apiErrorSchema = z.object({
  status: z.number(),
  // Naming the Headers class here would load Node's fetch on every start.
  headers: z
    .custom<Headers>((value) => value instanceof Object && 'get' in value)
    .optional()
    .catch(undefined),
  error: z
    .object({
      error: z.object({ message: z.string(), details: z.object({ error_code: z.string().optional() }).nullish() }),
    })
    .optional()
    .catch(undefined),
});

function askedWaitMs(headers: Headers | undefined): number | undefined {
  const exact = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  return exact >= 0 ? exact : retryAfterMs(headers);
}

export function statusFailure(status: number, detail: string, model: string, code = ''): Failure {
  const said = `${status}${detail ? `: ${excerpt(detail, 300)}` : ''}`;
  const fatal = (message: string): Failure => ({ kind: 'fatal', message });
  if (status === 401)
    return fatal(`Anthropic rejected the API key (${said}). Check the key and the secret that holds it.`);
  if (status === 402 || /spend_limit_reached/.test(code) || /credit balance|usage limits/i.test(detail)) {
    return fatal(
      `The Anthropic account has no credit left or is at its spend limit (${said}). Add credit or raise the limit.`,
    );
  }
  if (status === 403 || /data retention/i.test(detail)) {
    return fatal(`This API key may not use ${model} (${said}). Check the key's permissions, or choose another model.`);
  }
  if (status === 404) {
    return fatal(
      `The API does not know the model ${model} (${said}). Check judge-model, answer-model, each variant's model, and base-url.`,
    );
  }
  if (status === 413 || /prompt is too long/i.test(detail)) {
    return {
      kind: 'rejected',
      message: `The case is too large for ${model} (${said}). Use fewer or shorter passages.`,
    };
  }
  const isTransient = status >= 500 || status === 408 || status === 409;
  const kind = status === 429 || status === 529 ? 'throttled' : isTransient ? 'transient' : 'rejected';
  // A gateway that gives up has often passed the request on.
  return { kind, message: `The Anthropic API answered ${said}`, maybeBilled: status === 502 || status === 504 };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}

export function failureOf(error: unknown, model: string): Failure {
  const api = apiErrorSchema.safeParse(error).data;
  if (api) {
    const { message = '', details } = api.error?.error ?? {};
    return {
      ...statusFailure(api.status, message, model, details?.error_code),
      retryAfterMs: askedWaitMs(api.headers),
    };
  }
  const cause = rootCause(error);
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  return {
    kind: 'transient',
    message: `No reply from the Anthropic API (${excerpt(messageOf(cause) || code, 200)})`,
    maybeBilled: !/ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(code),
  };
}
