// The public types of a module that `fields` or `reply` names.

/** Text, or an object with a text. Any other fields of it, such as a title, are evidence too. */
export type MappedPassage = string | { id?: string | number; text: string; [field: string]: unknown };

export interface MappedTurn {
  role: 'user' | 'assistant' | 'system';
  content: string;
  passages?: readonly MappedPassage[];
}

/** What a module makes of an endpoint's reply. */
export interface MappedReply {
  answer?: string;
  /** An empty list means that nothing was retrieved. */
  passages?: readonly MappedPassage[];
  /** Why the system gave no answer. */
  error?: string;
}

/** What a module makes of a row or a trace. It may have any other field of a golden case too. */
export interface MappedCase extends MappedReply {
  query: string;
  id?: string | number;
  history?: readonly MappedTurn[];
  [field: string]: unknown;
}

type MaybePromise<Result> = Result | PromiseLike<Result>;

/** For `fields` on a golden file or a log. A list gives several cases, and null leaves the row out. */
export type RowMapper<Row = Record<string, unknown>> = (row: Row) => MaybePromise<MappedCase | MappedCase[] | null>;

/** One step of a trace, in the same shape whichever tool exported it. */
export interface TraceSpan {
  id: string | null;
  parent: string | null;
  name: string | null;
  /** An `aside` is a guardrail, an evaluator or an embedding. A `trace` is a tool's record of the whole trace. */
  kind: 'llm' | 'retriever' | 'reranker' | 'tool' | 'aside' | 'trace' | 'row' | 'other';
  /** ISO 8601, in UTC. */
  start: string | null;
  end: string | null;
  /** Parsed, where it was JSON text. */
  input: unknown;
  output: unknown;
  /** By name, for OpenTelemetry. For any other tool, the fields of its record. */
  attributes: Record<string, unknown>;
  /** The span as it was exported. */
  record: Record<string, unknown>;
}

/** For `fields` in an audit of spans. It gets all the spans of one trace, and null skips the trace. */
export type TraceMapper = (spans: TraceSpan[]) => MaybePromise<MappedCase | MappedCase[] | null>;

/** For `reply`. It gets the parsed reply, or a stream's events as a list. */
export type ReplyMapper<Reply = unknown> = (reply: Reply) => MaybePromise<MappedReply>;
