import type { Environment } from '../text/secrets.js';
export declare const hasProxy: (env: Environment) => boolean;
/**
 * A fetch that honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own ignores. A caller that may wait longer
 * than five minutes for a reply says so in `waitSeconds`, and enforces that limit itself.
 */
export declare function fetchFor(env: Environment, waitSeconds?: number): Promise<typeof fetch>;
