export interface Target {
    fetch: typeof fetch;
    url: URL;
    headers: Record<string, string>;
    /** Without one, the request is a GET. */
    body: string | undefined;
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
} | {
    kind: 'timed-out' | 'too-large' | 'cancelled';
};
export declare function redirectTarget(headers: Headers, from: URL): URL | undefined;
/** Posts one request, again if it fails for a passing reason, and resolves to the last try. */
export declare function post(target: Target): Promise<Exchange>;
