export interface RetryOptions<T> {
    signal?: AbortSignal;
    /** A server that asks for a longer wait is given up on. */
    longestWaitMs: number;
    /**
     * For a request that must not be repeated blindly, because one that seemed to fail may have gone through. It is
     * called before every repeat and resolves to what the request made, if that exists, which then is the result. When
     * it fails too, the request is not sent.
     */
    findEffect?: () => Promise<T | undefined>;
}
/** Fetch says only "fetch failed". The reason lies at the end of the chain of causes. */
export declare function rootCause(error: unknown): {
    error: unknown;
    code: string;
};
/** How long the server wants to be left alone, if the error says so. */
export declare function askedWaitMs(error: unknown): number | undefined;
/**
 * Sends a request again while it fails for a passing reason: a broken connection, throttling or a server error.
 * `send` throws to fail. Rejects with the last failure, or with the signal's reason.
 */
export declare function withRetries<T>(send: () => Promise<T>, { signal, longestWaitMs, findEffect }: RetryOptions<T>): Promise<T>;
