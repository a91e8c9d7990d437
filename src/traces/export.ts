import { InputFault } from '../input/fault.js';
import { type RecordFile, readRecords } from '../input/records/read-records.js';
import { InputError } from '../text/input-error.js';
import { exchangeId } from './exchanges.js';
import { spanEntriesIn } from './formats/detect.js';
import type { TraceFields } from './formats/logs.js';
import { EXPORT_NESTING } from './formats/nesting.js';
import { rankOf } from './rank.js';
import { SKIPS, type Skip, SkipTally } from './skips.js';
import type { SpanEntry } from './span.js';
import { SplitRows } from './split-rows.js';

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
  #sharedIds: ReadonlySet<number> = new Set();

  constructor(sources: readonly RecordFile[], fields: TraceFields, signal?: AbortSignal) {
    this.#sources = sources;
    this.#fields = fields;
    this.#signal = signal;
  }

  /** From now on, each exchange that was logged under an id of one of these ranks has an id of its own. */
  splitExchanges(ranks: ReadonlySet<number>): void {
    this.#sharedIds = ranks;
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

  #ownId(id: string, entry: SpanEntry): string {
    const told = this.#sharedIds.size > 0 && this.#sharedIds.has(rankOf(id)) ? entry.exchange?.() : undefined;
    return told === undefined ? id : exchangeId(id, told);
  }

  async #readFile(source: RecordFile, onSpan: OnSpan): Promise<number> {
    let spans = 0;
    const splitRows = new SplitRows(this.#fields);
    const skip = (why: Skip, line: number) => this.unread.add(why, `${source.name}:${line}`);
    const onRecord = (record: unknown, line: number) => {
      const entries = record === undefined ? undefined : unlessTooDeep(() => spanEntriesIn(record, this.#fields));
      if (entries === undefined) skip(SKIPS.brokenRecord, line);
      for (const entry of entries ?? []) {
        spans++;
        const id = splitRows.traceIdOf(entry);
        if (id === undefined) skip(SKIPS.noTraceId, line);
        else onSpan(this.#ownId(id, entry), entry, source.name, line);
      }
    };
    if (!(await readRecords(source, EXPORT_NESTING, onRecord, this.#signal)))
      this.unread.add(SKIPS.damagedFile, source.name);
    return spans;
  }
}
