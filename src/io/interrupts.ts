const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const CANCELLED_REASON = 'The run was cancelled before it finished.';

/**
 * Runs `work` with a signal that Ctrl-C, SIGTERM and a closed terminal abort, so that it can still write its report. A
 * repeated signal changes nothing: npm forwards the terminal's own, and the runner follows SIGINT with SIGTERM.
 */
export async function withInterrupts<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  for (const name of SIGNALS) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, abort);
  }
}
