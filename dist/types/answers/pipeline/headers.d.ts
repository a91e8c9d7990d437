import type { Endpoint, UrlEndpoint } from '../../settings/sources.js';
import type { Environment } from '../../text/secrets.js';
import type { PipelineRequest } from './protocol.js';
/** What is wrong with an endpoint before anything runs, worded to follow its name and a colon. Shows no value. */
export declare function endpointProblems(endpoint: Endpoint, env: Environment): string[];
/** The values that the endpoint's headers take from the environment. */
export declare function endpointSecrets(endpoint: Endpoint, env: Environment): string[];
/** The token of Basic authentication for a URL written with credentials, which fetch refuses to send as they stand. */
export declare function basicToken({ username, password }: URL): string | undefined;
/** The headers to send to an endpoint that has no problems. */
export declare function requestHeaders(endpoint: UrlEndpoint, env: Environment, request: PipelineRequest): Record<string, string>;
