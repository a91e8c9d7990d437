import { InputError } from '../text/input-error.js';
import { readRecords, type Source } from './files/records.js';
import { sightingsIn } from './formats/detect.js';
import type { TraceFields } from './formats/logs.js';
import { SKIPS, type Skip, Tally } from './skips.js';
import type { Sighting } from './span.js';

export type OnSpan = (traceId: string, sighting: Sighting, file: string, line: number) => void;

/** Data nested deeper than the stack allows is broken data, and not the end of the audit. */
export function unlessTooDeep<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** All the files of an audit, as spans that can be gone through more than once. */
export class Export {
  /** What belongs to no trace, such as broken lines. */
  unread = new Tally();
  readonly #sources: readonly Source[];
  readonly #fields: TraceFields;
  readonly #signal: AbortSignal | undefined;
  readonly #spansIn = new Map<Source, number>();

  constructor(sources: readonly Source[], fields: TraceFields, signal?: AbortSignal) {
    this.#sources = sources;
    this.#fields = fields;
    this.#signal = signal;
  }

  async read(onSpan: OnSpan): Promise<void> {
    this.unread = new Tally();
    for (const source of this.#sources) {
      const spans = await this.#readFile(source, onSpan);
      if (spans !== (this.#spansIn.get(source) ?? spans)) {
        throw new InputError(
          `${source.name}: changed while it was being read. Audit a copy, or files that are complete.`,
        );
      }
      this.#spansIn.set(source, spans);
    }
  }

  async #readFile(source: Source, onSpan: OnSpan): Promise<number> {
    let spans = 0;
    const skip = (why: Skip, line: number) => this.unread.add(why, `${source.name}:${line}`);
    const onRecord = (record: unknown, line: number) => {
      const sightings = record === undefined ? undefined : unlessTooDeep(() => sightingsIn(record, this.#fields));
      if (sightings === undefined) skip(SKIPS.brokenRecord, line);
      for (const sighting of sightings ?? []) {
        spans++;
        if (sighting.traceId === undefined) skip(SKIPS.noTraceId, line);
        else onSpan(sighting.traceId, sighting, source.name, line);
      }
    };
    if (!(await readRecords(source, onRecord, this.#signal))) this.unread.add(SKIPS.damagedFile, source.name);
    return spans;
  }
}
