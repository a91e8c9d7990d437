// A table of logs often has a row for each passage. Read apart, each row would lack the others' evidence.
import type { TraceFields } from './formats/logs.js';
import { readRow } from './row.js';
import type { Span, SpanEntry } from './span.js';

/** The rows of one answer are written together, so only so many rows are remembered, twice over. */
const RECENT_ROWS = 500;
const SAME_MOMENT_MS = 2000;
const REQUEST_IDS = ['trace_id', 'traceId', 'request_id', 'requestId'];

function onlyPassage({ attributes }: Span, fields: TraceFields): string | undefined {
  const content = readRow(attributes, fields);
  return 'reason' in content || content.passages.length !== 1 ? undefined : content.passages[0]?.text;
}

/** Gives a row the trace id of an earlier one that has the same question, answer and time, and another passage. */
export class SplitRows {
  readonly #fields: TraceFields;
  #recent = new Map<string, SpanEntry>();
  #older = new Map<string, SpanEntry>();

  constructor(fields: TraceFields) {
    this.#fields = fields;
  }

  traceIdOf(entry: SpanEntry): string | undefined {
    const exchange = entry.isRow ? entry.exchange?.() : undefined;
    if (exchange === undefined) return entry.traceId;
    const first = this.#recent.get(exchange) ?? this.#older.get(exchange);
    if (first !== undefined && this.#continues(entry, first)) return first.traceId;
    if (this.#recent.size >= RECENT_ROWS) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(exchange, entry);
    return entry.traceId;
  }

  #continues(entry: SpanEntry, first: SpanEntry): boolean {
    if (entry.traceId === first.traceId) return true;
    if (Math.abs(Number(entry.start ?? 0) - Number(first.start ?? 0)) > SAME_MOMENT_MS) return false;
    const [row, firstRow] = [entry.read(), first.read()];
    if (REQUEST_IDS.some((key) => row.attributes[key] !== firstRow.attributes[key])) return false;
    const differing = Object.keys(row.attributes).filter((key) => row.attributes[key] !== firstRow.attributes[key]);
    // Most repeated answers are whole copies, which this finds without reading them.
    if (differing.every((key) => /id$/i.test(key))) return false;
    const passage = onlyPassage(row, this.#fields);
    return passage !== undefined && passage !== (onlyPassage(firstRow, this.#fields) ?? passage);
  }
}
