/** What a failed request calls for. */
export interface Failure {
    /** fatal stops the run; throttled slows every worker; transient is retried; rejected is this case's error. */
    kind: 'fatal' | 'throttled' | 'transient' | 'rejected';
    message: string;
    retryAfterMs?: number;
    /** The API may have done the work although no reply arrived. */
    maybeBilled?: boolean;
}
export declare function statusFailure(status: number, detail: string, model: string, code?: string): Failure;
export declare function failureOf(error: unknown, model: string): Failure;
