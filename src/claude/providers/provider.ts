import type { ClientOptions } from '@anthropic-ai/sdk/client';
import type { MessageCreateParamsNonStreaming, Messages } from '@anthropic-ai/sdk/resources/messages';
import type { ClaudeSettings } from '../../settings/topics/claude.js';
import type { Log } from '../../text/log.js';
import type { Environment } from '../../text/secrets.js';

export interface RequestOptions {
  signal: AbortSignal;
  timeout: number;
  maxRetries: 0;
}

/** What faithgate uses of any of the SDKs' clients. Only Anthropic's own has `batches` and `models`. */
export interface Client {
  baseURL: string;
  get(path: string, options: RequestOptions & { stream: true }): { asResponse(): Promise<Response> };
  messages: {
    create(params: MessageCreateParamsNonStreaming, options: RequestOptions): PromiseLike<unknown>;
    batches?: Messages['batches'];
  };
  models?: { retrieve(model: string, params: object, options: RequestOptions): PromiseLike<unknown> };
}

export interface SignInContext {
  env: Environment;
  log: Log;
  /** Fetches a new OIDC token for federation. Absent where the runner grants none. */
  identityToken?: (audience: string) => Promise<string>;
}

/** The options that every SDK's client is opened with. */
export interface SharedOptions
  extends Pick<ClientOptions, 'maxRetries' | 'logLevel' | 'openTelemetry' | 'dangerouslyAllowBrowser'> {
  fetch: NonNullable<ClientOptions['fetch']>;
}

export interface Credential {
  /** For "Anthropic rejected the API key", and what to do then. */
  name: string;
  advice: string;
  /** Whether the SDK fetches a new token after a rejection, so that one more try is worthwhile. */
  renews?: boolean;
  /** Loads the SDK. `hide` is told of secrets that come into being on the way. */
  open(options: SharedOptions, hide: (secret: string) => void): Promise<Client>;
}

/** The two halves of a message: "There is no Anthropic API key", and a sentence that says how to give one. */
export interface MissingCredential {
  what: string;
  fix: string;
}

/** One way to Claude. Nothing here loads an SDK or touches the network until `Credential.open` is called. */
export interface Provider {
  /** As a message names the service, and whoever keeps the account. */
  api: string;
  company: string;
  /** What to do when the service refuses structured outputs, which the judge needs. */
  structuredOutputs: string;
  /** The models to recommend, where those are not Anthropic's newest. */
  recommended?: readonly string[];
  /** Whether it can be asked when a model will be retired. */
  hasModelsApi?: boolean;
  /** The variables whose values are its secrets. */
  secretVariables: readonly string[];
  /** Part of the cache key, so it must be known without a credential. */
  endpoint(settings: ClaudeSettings, env: Environment): string;
  /** Undefined when there is none. Throws an `InputError` when one is there but cannot be used. */
  credential(settings: ClaudeSettings, context: SignInContext): Credential | undefined;
  missing(settings: ClaudeSettings): MissingCredential;
  /** Puts the provider's id in place of a plain model name. */
  adapt?(params: MessageCreateParamsNonStreaming): MessageCreateParamsNonStreaming;
  /** Whether the model is reached through a regional endpoint, which costs more. */
  isRegional?(model: string, env: Environment): boolean;
}

/** A secret that a workflow does not have arrives as an empty variable. */
export const variable = (env: Environment, name: string): string | undefined => env[name]?.trim() || undefined;

export const baseUrlOf = (settings: ClaudeSettings): string | undefined => settings['base-url']?.replace(/\/+$/, '');

/** A gateway in front of a cloud holds the cloud's credentials itself, and takes a token of its own. */
export const gatewayTokenOf = (settings: ClaudeSettings): string | undefined =>
  settings['base-url'] && settings['anthropic-auth-token'];

export const AUTH_TOKEN = { name: 'the auth token', advice: 'Check the token, and that base-url names its gateway.' };

/** No token could be had, so the request was not sent. */
export class SignInError extends Error {
  readonly isTransient: boolean;

  constructor(message: string, isTransient = false) {
    super(message);
    this.isTransient = isTransient;
  }
}
