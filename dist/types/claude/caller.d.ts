import type { Log } from '../text/log.js';
import type { Connection } from './connection.js';
import { type Attempt } from './failure.js';
import type { Client, RequestOptions } from './providers/provider.js';
import type { Stop } from './stop.js';
export type Called<T> = {
    ok: true;
    value: T;
} | {
    ok: false;
    error: string;
    maybeDone?: true;
};
export interface Call<T> {
    label: string;
    /** Left out for a call that creates or polls a batch. */
    model?: string;
    send(client: Client, options: RequestOptions): Promise<T>;
    /** Told of a try that may have been billed although it brought no reply. Returns whether to try again. */
    onLost?(): boolean;
    /** For a call that must not take effect twice: when it fails without a clear no, it ends as `maybeDone`. */
    once?: boolean;
    /** How long a cancelled run still waits for this call. */
    graceMs?: number;
}
export interface CallerOptions {
    connection: Connection;
    /** The setting that chose a model, for messages. */
    settingOf(model: string): string;
    concurrency: number;
    timeoutMs: number;
    stop: Stop;
    log: Log;
}
/** Makes API calls under one limiter, with timeouts and bounded retries. */
export declare class Caller {
    #private;
    constructor(options: CallerOptions);
    attemptWith(model: string | undefined): Attempt;
    /** A stop lets the requests in flight finish, since they are paid for. This drops them. */
    abort(): void;
    call<T>(call: Call<T>): Promise<Called<T>>;
}
