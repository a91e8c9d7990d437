import type { Log } from '../text/log.js';
import type { Budget } from './budget.js';
import { type PriceList } from './models.js';
import type { MissingCredential } from './providers/provider.js';
import { type Reply } from './reply.js';
import { type Request } from './request.js';
import type { Store } from './store.js';
import type { Transport } from './transport.js';
import { type Usage } from './usage.js';
/** One thing to ask Claude, and how to tell whether the reply will do. */
export interface Task<T> {
    /** Who is asked, for an error: "The judge". */
    role: string;
    /** The case and variant, for the log. */
    label: string;
    request: Request;
    /** With the request and the endpoint, these make the cache key. */
    rubric?: string;
    repeat: number;
    /** A guess at the reply's length in the default model's tokens, for a dry run. */
    usualTokens: number;
    read(text: string): {
        value: T;
    } | {
        problem: string;
    };
    /** A further user block that tells the model what was wrong with its last reply. */
    correction?(problem: string): string;
}
export type Outcome<T> = {
    ok: true;
    value: T;
    reply: Reply;
} | {
    ok: false;
    error: string;
    needsKey?: true;
};
export interface SessionOptions {
    endpoint: string;
    prices: PriceList;
    log: Log;
    /** Absent without a credential: the session then answers from the cache alone. */
    transport?: Transport;
    missing?: MissingCredential;
    store?: Store;
    budget?: Budget;
}
/** One run's use of Claude: nothing is asked twice, and only a reply that passed its checks is kept. */
export declare class Session {
    #private;
    usage: Usage;
    /** What a session without a transport would have had to send. */
    unsent: {
        requests: number;
        cost_usd: number | null;
    };
    constructor(options: SessionOptions);
    ask<T>(task: Task<T>): Promise<Outcome<T>>;
    /** For a run that starts over, so that the replies it threw away do not count as savings. */
    forgetUsage(): void;
}
