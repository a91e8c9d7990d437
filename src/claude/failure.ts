import * as z from 'zod';
import { rootCause } from '../io/http.js';
import { retryAfterMs } from '../io/retry-after.js';
import { messageOf } from '../text/input-error.js';
import { capitalised, excerpt } from '../text/wording.js';
import type { Connection } from './connection.js';
import { replacementFor } from './models.js';
import { SignInError } from './providers/provider.js';

/** What a failed request calls for. */
export interface Failure {
  /** fatal stops the run; throttled slows every worker; transient is retried; rejected is this case's error. */
  kind: 'fatal' | 'throttled' | 'transient' | 'rejected';
  message: string;
  retryAfterMs?: number;
  /** The API may have done the work although no reply arrived. */
  maybeBilled?: boolean;
  /** The request never left, so nothing can have come of it. */
  unsent?: boolean;
  /** The body is more than the API takes at once. */
  isTooLarge?: boolean;
  /** A new token may mend it, so it is fatal only the second time. */
  mayRenew?: boolean;
}

/** What a message needs to know of the request that failed. */
export interface Attempt {
  connection: Omit<Connection, 'client'>;
  /** The model, and the setting that chose it. A call that creates or polls a batch has none. */
  model?: { name: string; setting: string };
}

/** An error that the service answered with. */
export interface Refused {
  status: number;
  detail: string;
  code?: string;
}

/** Errors that come as a plain 400, although every request of the account will get them, with the way out of each. */
const ACCOUNT_WIDE: readonly (readonly [RegExp, string])[] = [
  [/organization_on_hold|organization has been disabled/, 'The organization is on hold: contact Anthropic.'],
  [/cmek_/, "Check the workspace's customer-managed encryption key."],
  [/inference_geo/, 'Give the workspace a default inference geo in the Console.'],
  [/workspace[-_ ]id/i, 'Set workspace-id or ANTHROPIC_WORKSPACE_ID to a workspace that this key belongs to.'],
  [/claude_code_/, 'The key belongs to Claude Code. Create one of its own for faithgate in the Console.'],
  [
    /^(linked|organization|parent_organization|workspace)_/,
    "Check the organization's and the workspace's settings in the Console.",
  ],
];

// The clouds use other statuses than Anthropic for the same causes, and are known by their words.
const BAD_CREDENTIAL = /security token|signature|api key.*(valid|format)|authentication failed|token.*expired/i;
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput|DeploymentNotFound/i;
const CLOSED_MODEL = /model.*\b(deprecated|legacy|retired|end of its life|no longer available)|\blegacy model/i;
const NO_STRUCTURED_OUTPUTS = /output_config|structured.outputs?|allowedPartnerModelFeatures/i;

const REFUSALS = [400, 401, 403, 404, 410];

/** A refusal as the three functions below read it: `text` is matched against, and `said` is shown. */
interface RefusalText {
  status: number;
  text: string;
  said: string;
}

/** Why the account or its credential will fail every request, or undefined. */
function accountCause({ status, text, said }: RefusalText, { connection }: Attempt): string | undefined {
  const { company } = connection.provider;
  const { name, advice } = connection.credential;
  if (status === 402 || /spend_limit_reached|credit balance|usage limits/i.test(text)) {
    return `The ${company} account has no credit left or is at its spend limit (${said}). Add credit or raise the limit.`;
  }
  if (!REFUSALS.includes(status)) return undefined;
  const [, wayOut] = ACCOUNT_WIDE.find(([pattern]) => pattern.test(text)) ?? [];
  if (wayOut) return `${company} refuses every request of this account (${said}). ${wayOut}`;
  if (status === 401 || (status === 403 && BAD_CREDENTIAL.test(text))) {
    return `${company} rejected ${name} (${said}). ${advice}`;
  }
  return undefined;
}

/** Few gateways pass batches on, and a token's scope may leave them out. */
function batchCause({ status, said }: RefusalText, { connection }: Attempt): string | undefined {
  if (![403, 404, 405, 501].includes(status)) return undefined;
  return `The Message Batches API is not available at this address, or not with ${connection.credential.name} (${said}). Set batch to false.`;
}

/** Why the model cannot be used at all, or undefined. */
function modelCause({ status, text, said }: RefusalText, attempt: Attempt): string | undefined {
  if (!attempt.model || !REFUSALS.includes(status)) return undefined;
  const { name: model, setting } = attempt.model;
  const { api, structuredOutputs, recommended } = attempt.connection.provider;
  const { name } = attempt.connection.credential;
  if (NO_STRUCTURED_OUTPUTS.test(text)) {
    return `${capitalised(api)} refuses structured outputs for ${model} (${said}), and the judge needs them. ${structuredOutputs} Or change ${setting}.`;
  }
  const replacement = replacementFor(model, setting, recommended);
  if (status === 410 || CLOSED_MODEL.test(text)) {
    return `${capitalised(api)} no longer offers ${model} to this account (${said}). ${replacement}`;
  }
  if (status === 404 || UNKNOWN_MODEL.test(text)) {
    return `${capitalised(api)} does not know the model ${model} (${said}). ${replacement} If the model is right, check base-url and any region.`;
  }
  if (status === 403 || /data retention/i.test(text)) {
    return `${capitalised(name)} may not use ${model} (${said}). Check the permissions, or choose another model. ${replacement}`;
  }
  return undefined;
}

export function statusFailure({ status, detail, code = '' }: Refused, attempt: Attempt): Failure {
  const { provider, credential, redact, withholdsApiText } = attempt.connection;
  const shown = withholdsApiText ? 'set show-text to see its message' : excerpt(redact(detail), 300);
  const said = `${status}${detail ? `: ${shown}` : ''}`;
  const heard = { status, said, text: `${code} ${detail}` };
  const cause = accountCause(heard, attempt) ?? (attempt.model ? modelCause : batchCause)(heard, attempt);
  if (cause)
    return { kind: 'fatal', message: cause, mayRenew: credential.renews && (status === 401 || status === 403) };
  if (attempt.model && (status === 413 || /(prompt|input) is too long/i.test(detail))) {
    const message = `The case is too large for ${attempt.model.name} (${said}). Use fewer or shorter passages.`;
    return { kind: 'rejected', message };
  }
  const message = `${capitalised(provider.api)} answered ${said}`;
  if (status === 413 || code === 'request_json_values_limit_exceeded') {
    return { kind: 'rejected', message, isTooLarge: true };
  }
  if (status === 429 || status === 529) return { kind: 'throttled', message };
  if (status < 500 && ![408, 409, 424].includes(status)) return { kind: 'rejected', message };
  // A gateway that gives up has often passed the request on. Cloudflare's statuses for that start at 520.
  return { kind: 'transient', message, maybeBilled: status === 502 || status === 504 || status >= 520 };
}

const detailSchema = z.object({
  message: z.string(),
  code: z.unknown().optional(),
  details: z.object({ error_code: z.string() }).optional().catch(undefined),
});
const wrappedSchema = z.object({ error: detailSchema }).transform(({ error }) => error);

/** Read by shape and not by class, because each SDK, and a library user's client, throws its own copy of the errors. */
const apiErrorSchema = z.object({
  status: z.number(),
  // Naming the Headers class here would load Node's fetch on every start.
  headers: z
    .custom<Headers>((value) => value instanceof Object && 'get' in value)
    .optional()
    .catch(undefined),
  // Bedrock leaves the wrapper out, and Vertex may put it in a list.
  error: z
    .union([wrappedSchema, detailSchema, z.array(wrappedSchema).transform(([first]) => first)])
    .optional()
    .catch(undefined),
});

function askedWaitMs(headers: Headers | undefined): number | undefined {
  const exact = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  return exact >= 0 ? exact : retryAfterMs(headers);
}

export function failureOf(error: unknown, attempt: Attempt): Failure {
  const api = apiErrorSchema.safeParse(error).data;
  if (api) {
    const { message: detail = '', details, code } = api.error ?? {};
    const refused = { status: api.status, detail, code: details?.error_code ?? String(code ?? '') };
    return { ...statusFailure(refused, attempt), retryAfterMs: askedWaitMs(api.headers) };
  }
  const { provider, redact } = attempt.connection;
  if (error instanceof SignInError) {
    return { kind: error.isTransient ? 'transient' : 'fatal', message: redact(error.message), unsent: true };
  }
  const { error: cause, code = '' } = rootCause(error);
  const said = excerpt(redact(messageOf(cause) || code), 200);
  if (/^Failed to (resolve AWS|acquire Google)/.test(messageOf(error))) {
    const message = `Signing in to ${provider.company} failed (${said}). Check the credentials, or sign in again.`;
    return { kind: 'fatal', message, unsent: true, mayRenew: true };
  }
  const unsent = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(code);
  return { kind: 'transient', message: `No reply from ${provider.api} (${said})`, unsent, maybeBilled: !unsent };
}
