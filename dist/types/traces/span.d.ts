import { type Fields } from './values.js';
/**
 * An `aside` checks or labels an answer and does not give one. A `trace` is what a tool records of the whole trace,
 * above all its spans. A `row` is a flat row, already shaped like a case.
 */
export type Kind = 'llm' | 'retriever' | 'reranker' | 'tool' | 'aside' | 'trace' | 'row' | 'other';
/** One step of a trace, in whatever format it was exported. */
export interface Span {
    id: string | undefined;
    parent?: string | undefined;
    name?: string | undefined;
    kind: Kind;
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
    /** Everything that was recorded, for `fields` and `group-by` to look in. */
    attributes: Fields;
}
export declare const EMPTY_SPAN: Span;
/** A span that has been found but not yet read, since nearly all of a large export falls outside the sample. */
export interface Sighting {
    traceId: string | undefined;
    /** As the export has it. */
    start: unknown;
    read(): Span;
}
/** The spans in one record of a file, or undefined when the record is in another format. */
export type Format = (record: Fields) => Sighting[] | undefined;
/** Tools name the kinds of span much alike, so one table serves them all. */
export declare function kindOf(name: unknown): Kind;
/** Milliseconds since 1970. A time without a zone is in UTC, and a number's unit follows from its size. */
export declare function timeOf(value: unknown): number | undefined;
/** An OpenTelemetry id in lower-case hex, as tracing tools show it. Exporters also write base64, or a leading 0x. */
export declare function hexId(value: unknown): string | undefined;
