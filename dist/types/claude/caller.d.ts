import type { Log } from '../messages/log.js';
import type { Client } from './client.js';
import type { Connection } from './connection.js';
import type { Stop } from './stop.js';
export type Called<T> = {
    ok: true;
    value: T;
} | {
    ok: false;
    error: string;
};
export interface Call<T> {
    label: string;
    model: string;
    send(client: Client, options: {
        signal: AbortSignal;
        timeout: number;
        maxRetries: 0;
    }): Promise<T>;
    /** Told of a try that may have been billed although it brought no reply. Returns whether to try again. */
    onLost?(): boolean;
    /** How long a cancelled run still waits for this call. */
    graceMs?: number;
}
export interface CallerOptions {
    connection: Connection;
    concurrency: number;
    timeoutMs: number;
    stop: Stop;
    log: Log;
}
/** Makes API calls under one limiter, with timeouts and bounded retries. */
export declare class Caller {
    #private;
    constructor(options: CallerOptions);
    /** A stop lets the requests in flight finish, since they are paid for. This drops them. */
    abort(): void;
    call<T>(call: Call<T>): Promise<Called<T>>;
}
