/**
 * As much of fetch as the SDK needs for plain JSON calls, on Node's HTTP client. Node's own fetch compiles a
 * WebAssembly parser, which adds a fifth to a run's peak memory, and it gives up on a silent server after five minutes.
 * Redirects are not followed, so the key goes nowhere else.
 */
export declare function directFetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
