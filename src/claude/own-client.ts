// The library's public types import this file, so it names no type of the SDK, which its users need not have.
import { InputError } from '../text/input-error.js';

/** The part of an Anthropic SDK client that faithgate uses, so that any version of any of the SDKs fits. */
export interface MessagesClient {
  messages: { create(params: never, options?: never): PromiseLike<unknown> };
}

/** The credentials that the SDKs keep on a client. */
export function clientSecrets(client: MessagesClient | undefined): string[] {
  const names = ['apiKey', 'authToken', 'accessToken', 'awsSecretKey', 'awsSessionToken'];
  return names.map((name): unknown => Object(client)[name]).filter((value) => typeof value === 'string');
}

export function checkClient(client: unknown): MessagesClient {
  const { messages } = Object(client) as Partial<MessagesClient>;
  if (typeof messages?.create === 'function') return client as MessagesClient;
  throw new InputError('"client" must be an Anthropic SDK client, such as new Anthropic(): it has no messages.create.');
}
