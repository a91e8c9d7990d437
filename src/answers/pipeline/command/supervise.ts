import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Readable } from 'node:stream';
import { OUTPUT_LIMIT, type PipelineOptions, timeoutMs } from '../protocol.js';
import type { OutputTail, ReplyLines } from './output.js';

export type Ending =
  | { kind: 'exited'; code: number | null; signal: NodeJS.Signals | null }
  | { kind: 'not-started'; error: unknown }
  | { kind: 'silent' | 'flooded' | 'lingered' | 'cancelled' };

/** How long a command may take to exit after its last reply. */
const LINGER_MS = 5000;
/** How long to wait for more replies once a command has exited but something that it started holds its pipes. */
const DRAIN_MS = 2000;

/** Gives a command its input, and its output to `lines` and `stderr`, until there is no reason to wait for more. */
export function supervise(
  child: ChildProcessWithoutNullStreams,
  input: Iterable<string>,
  lines: ReplyLines,
  stderr: OutputTail,
  options: PipelineOptions,
): Promise<Ending> {
  return new Promise((resolve) => {
    let exit: Ending | undefined;
    let timer: NodeJS.Timeout | undefined;
    let overdue: NodeJS.Immediate | undefined;
    let sizeSinceReply = 0;
    let isOver = false;

    const cancel = () => finish({ kind: 'cancelled' });

    function stopWaiting(): void {
      clearTimeout(timer);
      clearImmediate(overdue);
    }

    function finish(ending: Ending): void {
      isOver = true;
      stopWaiting();
      options.signal.removeEventListener('abort', cancel);
      resolve(ending);
    }

    function wait(ms: number, ending: Ending): void {
      stopWaiting();
      if (isOver) return;
      // After a busy spell timers fire before pipes are read, so output that is already there gets one more turn.
      timer = setTimeout(() => {
        overdue = setImmediate(finish, ending);
      }, ms);
    }

    function waitAfresh(): void {
      if (exit) wait(DRAIN_MS, exit);
      else if (lines.isComplete) wait(LINGER_MS, { kind: 'lingered' });
      else wait(timeoutMs(options), { kind: 'silent' });
    }

    function measure(chunk: string): void {
      sizeSinceReply += chunk.length;
      if (sizeSinceReply > OUTPUT_LIMIT.size) finish({ kind: 'flooded' });
    }

    child.on('error', (error) => finish({ kind: 'not-started', error }));
    // A command is free not to read its input; if that matters, replies will be missing.
    Readable.from(input).pipe(child.stdin.on('error', () => {}));
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      if (isOver) return;
      const before = lines.replies.size;
      lines.add(chunk);
      if (lines.replies.size === before) return measure(chunk);
      sizeSinceReply = 0;
      waitAfresh();
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      stderr.add(chunk);
      measure(chunk);
    });
    child.on('exit', (code, signal) => {
      exit = { kind: 'exited', code, signal };
      waitAfresh();
    });
    child.on('close', (code, signal) => finish({ kind: 'exited', code, signal }));
    options.signal.addEventListener('abort', cancel);
    waitAfresh();
  });
}
