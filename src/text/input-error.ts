const MOST_PROBLEMS_IN_MESSAGE = 50;

/** Bad settings or input: exit code 2. Each problem says where, what and how to fix it. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly string[];

  constructor(problems: string | readonly string[]) {
    const all = typeof problems === 'string' ? [problems] : problems;
    const shown = all.slice(0, MOST_PROBLEMS_IN_MESSAGE);
    if (all.length > shown.length) {
      shown.push(`... and ${all.length - shown.length} more. "faithgate validate" lists them all.`);
    }
    super(shown.join('\n'));
    this.problems = all;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message for an error that is no fault of the user's input. */
export function unexpected(error: unknown): string {
  // A stack trace says nothing about a fault of the machine.
  if (error instanceof Error && 'syscall' in error) {
    const isFull = 'code' in error && (error.code === 'ENOSPC' || error.code === 'EDQUOT');
    return `faithgate could not finish: ${isFull ? `the disk is full (${error.message}). Free some space and run again` : error.message}.`;
  }
  return `faithgate could not finish: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`;
}
