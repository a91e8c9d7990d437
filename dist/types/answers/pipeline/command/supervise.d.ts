import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { type PipelineOptions } from '../protocol.js';
import type { OutputTail, ReplyLines } from './output.js';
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
export declare function supervise(child: ChildProcessWithoutNullStreams, input: Iterable<string>, lines: ReplyLines, stderr: OutputTail, options: PipelineOptions): Promise<Ending>;
