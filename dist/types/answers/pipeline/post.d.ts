export interface Target {
    fetch: typeof fetch;
    url: URL;
    headers: Record<string, string>;
    /** For each try. */
    timeoutMs: number;
    signal: AbortSignal;
}
export interface Received {
    kind: 'received';
    status: number;
    headers: Headers;
    body: string;
    ms: number;
}
export type Exchange = Received | {
    kind: 'unreachable';
    cause: string;
    isTransient: boolean;
} | {
    kind: 'timed-out' | 'too-large' | 'cancelled';
};
export declare function redirectTarget(headers: Headers, from: URL): URL | undefined;
/** How long to wait before trying again, or undefined to give up. */
export declare function retryDelay(exchange: Exchange, tries: number, timeoutMs: number): number | undefined;
/** Posts one request, again if it fails for a passing reason, and resolves to the last try. */
export declare function post(target: Target, request: string): Promise<Exchange>;
