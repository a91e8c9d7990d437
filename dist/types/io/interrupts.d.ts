export declare const CANCELLED_REASON = "The run was cancelled before it finished.";
/**
 * Runs `work` with a signal that Ctrl-C, SIGTERM and a closed terminal abort, so that it can still write its report. A
 * repeated signal changes nothing: npm forwards the terminal's own, and the runner follows SIGINT with SIGTERM.
 */
export declare function withInterrupts<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
