import type { Settings } from '../settings/resolve.js';
import type { RunContext } from './context.js';
import { type Plan } from './plan.js';
/** `redact` is for logs and errors. `redactContent` is for answers, where a password such as "postgres" may be a word. */
export declare function redactorsFor({ variants }: Pick<Plan, 'variants'>, settings: Settings, { env, client }: Pick<RunContext, 'env' | 'client'>): {
    redact: import("../text/secrets.js").Redact;
    redactContent: import("../text/secrets.js").Redact;
};
