/**
 * As much of fetch as the SDK needs for plain JSON calls, on Node's HTTP client. Node's own fetch compiles a
 * WebAssembly parser, which adds a fifth to a run's peak memory, and it gives up on a silent server after five minutes.
 * Redirects are not followed, so the key goes nowhere else.
 */
export declare function directFetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
/** Tells `notice` of each credential that goes out. The SDKs fetch short-lived ones that no setting or variable holds. */
export declare function noticingCredentials(send: typeof directFetch, notice: (secret: string) => void): typeof directFetch;
