import { InputFault } from '../input/fault.js';
import { type RecordFile, readRecords } from '../input/records/read-records.js';
import { InputError } from '../text/input-error.js';
import { spanEntriesIn } from './formats/detect.js';
import type { TraceFields } from './formats/logs.js';
import { EXPORT_NESTING } from './formats/nesting.js';
import { SKIPS, type Skip, SkipTally } from './skips.js';
import type { SpanEntry } from './span.js';

export type OnSpan = (traceId: string, entry: SpanEntry, file: string, line: number) => void;

/** Data nested deeper than the stack allows is broken data, and not the end of the audit. */
export function unlessTooDeep<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError || error instanceof InputFault) return undefined;
    throw error;
  }
}

/** All the files of an audit, as spans that can be gone through more than once. */
export class Export {
  /** What belongs to no trace, such as broken lines. */
  unread = new SkipTally();
  readonly #sources: readonly RecordFile[];
  readonly #fields: TraceFields;
  readonly #signal: AbortSignal | undefined;
  readonly #spansIn = new Map<RecordFile, number>();

  constructor(sources: readonly RecordFile[], fields: TraceFields, signal?: AbortSignal) {
    this.#sources = sources;
    this.#fields = fields;
    this.#signal = signal;
  }

  async read(onSpan: OnSpan): Promise<void> {
    this.unread = new SkipTally();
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

  async #readFile(source: RecordFile, onSpan: OnSpan): Promise<number> {
    let spans = 0;
    const skip = (why: Skip, line: number) => this.unread.add(why, `${source.name}:${line}`);
    const onRecord = (record: unknown, line: number) => {
      const entries = record === undefined ? undefined : unlessTooDeep(() => spanEntriesIn(record, this.#fields));
      if (entries === undefined) skip(SKIPS.brokenRecord, line);
      for (const entry of entries ?? []) {
        spans++;
        if (entry.traceId === undefined) skip(SKIPS.noTraceId, line);
        else onSpan(entry.traceId, entry, source.name, line);
      }
    };
    if (!(await readRecords(source, EXPORT_NESTING, onRecord, this.#signal)))
      this.unread.add(SKIPS.damagedFile, source.name);
    return spans;
  }
}
