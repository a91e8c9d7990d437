/**
 * Runs `work` with a signal that SIGINT and SIGTERM abort, so that it can still write its report. A repeated signal
 * changes nothing: npm forwards the terminal's own, and the runner follows SIGINT with SIGTERM.
 */
export declare function withInterrupts<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
