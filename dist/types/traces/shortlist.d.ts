import type { Span } from './span.js';
import type { Origin } from './to-case.js';
/** Far above any one answer. It happens when an app gives all its requests one id. */
export declare const MOST_SPANS = 5000;
/** A trace whose spans are being gathered. */
export interface Gathered extends Origin {
    rank: number;
    /** How many spans have come. Past `MOST_SPANS`, they are only counted. */
    count: number;
    spans: Span[];
    bytes: number;
}
/**
 * The traces that one reading of the export gathers: those ranked up to `ceiling`. When they grow too many or too
 * large, the ceiling comes down, so that every trace under it still has all its spans.
 */
export declare class Shortlist {
    #private;
    ceiling: number;
    constructor(ceiling: number, mostTraces: number, mostBytes?: number);
    get traces(): Gathered[];
    add(span: Span, rank: number, origin: Origin): Gathered;
    remove({ id, bytes }: Gathered): void;
    lowerTo(ceiling: number): void;
    keepWithinLimits(): void;
}
