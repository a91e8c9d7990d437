import type { ClaudeSettings } from '../settings/topics/claude.js';
import { type Environment, type Redact } from '../text/secrets.js';
import { type MessagesClient } from './own-client.js';
import type { Client, Credential, Provider, SignInContext } from './providers/provider.js';
export declare const PROVIDERS: Record<ClaudeSettings['provider'], Provider>;
export interface ConnectionContext extends SignInContext {
    /** A library user's own client, in place of any credential. */
    client?: MessagesClient;
}
export interface Connection {
    provider: Provider;
    credential: Credential;
    /** Opens the client when it is first needed: a fully cached run never loads an SDK. */
    client(): Promise<Client>;
    /** Hides every credential that has been sent, since a server may echo one in an error. */
    redact: Redact;
}
/**
 * The credentials that faithgate may use, which no report or log may show. Another provider's variable may be there
 * for a pipeline's local stand-in, and be a plain word such as "test", so only the chosen provider's count.
 */
export declare function claudeSecrets(settings: ClaudeSettings, env: Environment, client?: MessagesClient): (string | undefined)[];
/** What answers, for the cache key. A stand-in without an address must not leave its replies for real runs to find. */
export declare function endpointOf(settings: ClaudeSettings, { env, client }: ConnectionContext): string;
/** Undefined when there is no credential. */
export declare function connect(settings: ClaudeSettings, context: ConnectionContext): Connection | undefined;
