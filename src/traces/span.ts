import { asFilledText, type Fields, firstValue, isFields } from '../input/plain.js';
import { parseTime } from '../text/time.js';

/**
 * An `aside` checks or labels an answer and does not give one. A `trace` is what a tool records of the whole trace,
 * above all its spans. A `row` is a flat row, already shaped like a case.
 */
export type SpanKind = 'llm' | 'retriever' | 'reranker' | 'tool' | 'aside' | 'trace' | 'row' | 'other';

/** One step of a trace, in whatever format it was exported. */
export interface Span {
  id: string | undefined;
  parent?: string | undefined;
  name?: string | undefined;
  kind: SpanKind;
  /** Milliseconds since 1970. */
  start: number | undefined;
  end?: number | undefined;
  input: unknown;
  output: unknown;
  model?: string | undefined;
  hasFailed?: boolean;
  /** The SDK dropped attributes, so a list of documents may be incomplete. */
  isPartial?: boolean;
  /** A log event, which adds messages to the span that has its id. */
  isEvent?: boolean;
  /** A record of an app's own log, which holds a whole exchange unless it is a step. */
  isLog?: boolean;
  /** A log's record with a trace's or a request's id and no exchange, which may be one step of that trace. */
  isStep?: boolean;
  /** The export leaves out inputs and outputs, as Langfuse's API does unless it is asked for them. */
  lacksColumns?: boolean;
  /** The span as it was exported, where that is more than its attributes. */
  record?: Fields;
  /** Everything that was recorded, for `fields` and `group-by` to look in. */
  attributes: Fields;
}

export const EMPTY_SPAN: Span = {
  id: undefined,
  kind: 'other',
  start: undefined,
  input: undefined,
  output: undefined,
  attributes: {},
};

/** A span that has been found but not yet read, since nearly all of a large export falls outside the sample. */
export interface SpanEntry {
  traceId: string | undefined;
  /** As the export has it. */
  start: unknown;
  read(): Span;
  /** For a log's record: a text that is the same for copies of one exchange, and differs for any other. */
  exchange?(): string | undefined;
  isRow?: boolean;
}

/** The spans in one record of a file, or undefined when the record is in another format. */
export type TraceFormat = (record: Fields) => SpanEntry[] | undefined;

const KINDS: readonly (readonly [SpanKind, RegExp])[] = [
  ['llm', /^(?:llm|chat|chat_model|generation|(?:text_)?completion|generate_content)$|\.do(?:generate|stream)$/],
  ['retriever', /^(?:retriever|retrieval|retrieve|vector_db_retrieve)$/],
  ['reranker', /^rerank(?:er)?$|\.dorerank$/],
  ['tool', /^(?:tool|execute_tool|ai\.toolcall)$/],
  ['aside', /^(?:embeddings?|evaluator|guardrail|decision|ai\.embed.*)$/],
];

/** Tools name the kinds of span much alike, so one table serves them all. */
export function spanKind(name: unknown): SpanKind {
  const lower = typeof name === 'string' ? name.toLowerCase() : '';
  return KINDS.find(([, pattern]) => pattern.test(lower))?.[0] ?? 'other';
}

/** Milliseconds since 1970. A time without a zone is in UTC, and a number's unit follows from its size. */
export function timeOf(value: unknown): number | undefined {
  // OpenTelemetry's JavaScript SDK writes [seconds, nanoseconds], and MongoDB and Firestore wrap a time in an object.
  if (Array.isArray(value)) return timeOf(value[0] + value[1] / 1e9);
  if (isFields(value)) return timeOf(firstValue(value, ['$date', '$numberLong', 'seconds', '_seconds']));
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const number = Number(value);
  // 20260301090000 is a date without separators. As milliseconds, it would be in the year 2612.
  const isCount = number > 1e8 && number < 1e20 && !(number > 2e13 && number < 2.1e13);
  if (!isCount) return parseTime(String(value));
  if (number < 1e11) return number * 1000;
  return number < 1e14 ? number : number / (number < 1e17 ? 1e3 : 1e6);
}

/** An OpenTelemetry id in lower-case hex, as tracing tools show it. Exporters also write base64, or a leading 0x. */
export function hexId(value: unknown): string | undefined {
  const id = asFilledText(value);
  if (id === undefined || /^(?:0x)?0{16,}$/.test(id)) return undefined;
  if (id.endsWith('=')) return Buffer.from(id, 'base64').toString('hex');
  return /^(?:0x)?[\da-f]{16,}$/i.test(id) ? id.replace('0x', '').toLowerCase() : id;
}
