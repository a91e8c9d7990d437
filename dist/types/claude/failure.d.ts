import type { Connection } from './connection.js';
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
    /** A new token may mend it, so it is fatal only the second time. */
    mayRenew?: boolean;
}
/** What a message needs to know of the request that failed. */
export interface Attempt {
    connection: Omit<Connection, 'client'>;
    /** The model, and the setting that chose it. A call that creates or polls a batch has none. */
    model?: {
        name: string;
        setting: string;
    };
}
/** An error that the service answered with. */
export interface Refused {
    status: number;
    detail: string;
    code?: string;
}
/** No token could be had, so the request was not sent. */
export declare class SignInError extends Error {
    readonly isTransient: boolean;
    constructor(message: string, isTransient?: boolean);
}
export declare function statusFailure({ status, detail, code }: Refused, attempt: Attempt): Failure;
export declare function failureOf(error: unknown, attempt: Attempt): Failure;
