import { getHeapStatistics } from 'node:v8';
import type { Span } from './span.js';
import type { TraceOrigin } from './to-case.js';

/** Far above any one answer. It happens when an app gives all its requests one id. */
export const MOST_SPANS = 5000;

/** A trace whose spans are being gathered. */
export interface Gathered extends TraceOrigin {
  rank: number;
  /** How many spans have come. Past `MOST_SPANS`, they are only counted. */
  count: number;
  spans: Span[];
  bytes: number;
}

/** Roughly the memory that a value takes. It keeps its own stack, as a value can be nested without end. */
function bytesOf(value: unknown): number {
  let bytes = 0;
  for (const pending = [value]; pending.length > 0; bytes += 40) {
    const item = pending.pop();
    if (typeof item === 'string') bytes += item.length;
    else if (typeof item === 'object' && item !== null) for (const each of Object.values(item)) pending.push(each);
  }
  return bytes;
}

/**
 * The traces that one reading of the export gathers: those ranked up to `ceiling`. When they grow too many or too
 * large, the ceiling comes down, so that every trace under it still has all its spans.
 */
export class Shortlist {
  ceiling: number;
  readonly #traces = new Map<string, Gathered>();
  readonly #mostTraces: number;
  readonly #mostBytes: number;
  #bytes = 0;

  constructor(ceiling: number, mostTraces: number, mostBytes = getHeapStatistics().heap_size_limit / 5) {
    this.ceiling = ceiling;
    this.#mostTraces = mostTraces;
    this.#mostBytes = mostBytes;
  }

  get traces(): Gathered[] {
    return [...this.#traces.values()].sort((a, b) => a.rank - b.rank);
  }

  add(span: Span, rank: number, origin: TraceOrigin): Gathered {
    const trace = this.#traces.get(origin.id) ?? { ...origin, rank, count: 0, spans: [], bytes: 0 };
    this.#traces.set(origin.id, trace);
    if (++trace.count > MOST_SPANS) return trace;
    const bytes = bytesOf(span);
    trace.spans.push(span);
    trace.bytes += bytes;
    this.#bytes += bytes;
    return trace;
  }

  remove({ id, bytes }: Gathered): void {
    if (this.#traces.delete(id)) this.#bytes -= bytes;
  }

  lowerTo(ceiling: number): void {
    this.ceiling = Math.min(this.ceiling, ceiling);
    for (const trace of this.#traces.values()) if (trace.rank > ceiling) this.remove(trace);
  }

  keepWithinLimits(): void {
    if (this.#traces.size < 2 || (this.#traces.size <= this.#mostTraces && this.#bytes <= this.#mostBytes)) return;
    const { traces } = this;
    this.lowerTo(traces[Math.floor(traces.length * 0.75) - 1]?.rank ?? this.ceiling);
  }
}
