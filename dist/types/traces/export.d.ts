import { type Source } from './files/records.js';
import type { TraceFields } from './formats/logs.js';
import { Tally } from './skips.js';
import type { Sighting } from './span.js';
export type OnSpan = (traceId: string, sighting: Sighting, file: string, line: number) => void;
/** Data nested deeper than the stack allows is broken data, and not the end of the audit. */
export declare function unlessTooDeep<Result>(work: () => Result): Result | undefined;
/** All the files of an audit, as spans that can be gone through more than once. */
export declare class Export {
    #private;
    /** What belongs to no trace, such as broken lines. */
    unread: Tally;
    constructor(sources: readonly Source[], fields: TraceFields, signal?: AbortSignal);
    read(onSpan: OnSpan): Promise<void>;
}
