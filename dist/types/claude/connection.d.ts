import type { Environment } from '../messages/secrets.js';
import type { Client } from './client.js';
export declare const DEFAULT_BASE_URL = "https://api.anthropic.com";
/** Opens the client when it is first needed: a fully cached run never loads the SDK. */
export type Connection = () => Promise<Client>;
export declare function connect(apiKey: string, baseURL: string | undefined, env: Environment, timeoutMs: number): Connection;
