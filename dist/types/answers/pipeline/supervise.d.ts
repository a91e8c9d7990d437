import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { OutputTail } from './output-tail.js';
import { type PipelineOptions } from './protocol.js';
import type { ReplyLines } from './reply-lines.js';
export type Ending = {
    kind: 'exited';
    code: number | null;
    signal: NodeJS.Signals | null;
} | {
    kind: 'not-started';
    error: unknown;
} | {
    kind: 'silent' | 'flooded' | 'lingered' | 'cancelled';
};
/** Gives a command its input, and its output to `lines` and `stderr`, until there is no reason to wait for more. */
export declare function supervise(child: ChildProcessWithoutNullStreams, input: string, lines: ReplyLines, stderr: OutputTail, options: PipelineOptions): Promise<Ending>;
