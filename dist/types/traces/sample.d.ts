import { type Window } from './census.js';
import { type Export } from './export.js';
import { Tally } from './skips.js';
import { type CaseRules, type Judgeable } from './to-case.js';
export interface SampleOptions extends Window {
    /** Infinity for every trace. */
    size: number;
    shard?: {
        index: number;
        count: number;
    } | undefined;
    /** The memory for traces whose spans are not all in. Default: a share of the heap. */
    mostBytes?: number;
}
/** The counts are of this shard's traces, so that they add up over the shards. */
export interface Sample {
    /** By rank. */
    chosen: Judgeable[];
    traces: number;
    /** The traces that the sample went through until it was full: the chosen and the skipped. */
    examined: number;
    skipped: Tally;
    outsideWindow: number;
    /** The same for every shard of one export. */
    checksum: number;
}
export declare const takeSample: (source: Export, options: SampleOptions, rules: CaseRules) => Promise<Sample>;
