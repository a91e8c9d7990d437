/** The wait that a `Retry-After` header asks for, in seconds or as a date; undefined when it asks for none. */
export declare function retryAfterMs(headers: Headers | undefined): number | undefined;
