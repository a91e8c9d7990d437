// A trace or a row, as the user's own module reads it.
import { decoded } from '../input/literal.js';
import type { Mapper } from '../input/mapper/mapper.js';
import type { TraceSpan } from '../input/mapper/types.js';
import { asFields } from '../input/plain.js';
import type { Content } from './judged-content.js';
import { readRow } from './row.js';
import { SKIPS, type Skip } from './skips.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';

/** Why a module made no case of a trace. It is that case's error, where a skip would let the audit pass without it. */
export interface MapperFault {
  error: string;
}

const isoTime = (time: number | undefined): string | null => (time === undefined ? null : new Date(time).toISOString());

const toTraceSpan = ({ id, parent, name, kind, start, end, input, output, attributes, record }: Span): TraceSpan => ({
  id: id ?? null,
  parent: parent ?? null,
  name: name ?? null,
  kind,
  start: isoTime(start),
  end: isoTime(end),
  input: decoded(input) ?? null,
  output: decoded(output) ?? null,
  attributes,
  record: record ?? attributes,
});

function readReturned(value: unknown, { name }: Mapper): Content | Skip | MapperFault {
  if (typeof asFields(value).query !== 'string') {
    return { error: `${name} returned no "query" text. Return {query, answer, passages}, or null to skip the trace.` };
  }
  const content = readRow(asFields(value), {});
  if (content !== SKIPS.badRow) return content;
  return { error: `${name} returned a case that cannot be read. Give each passage as text, or as {id, text}.` };
}

/** A log's record goes to the module as it was written. Anything else goes as a list of spans, in the order of their ends. */
export async function readWithModule(trace: Trace, mapper: Mapper): Promise<(Content | Skip | MapperFault)[]> {
  const { spans } = trace;
  const areRecords = spans.every(({ isLog }) => isLog) && (spans.length === 1 || !spans.some((each) => each.isStep));
  const inputs = areRecords ? spans.map(({ attributes }) => attributes) : [spans.map(toTraceSpan)];
  const results: (Content | Skip | MapperFault)[] = [];
  for (const input of inputs) {
    const mapped = await mapper.map(input);
    if (!mapped.ok) results.push({ error: mapped.error });
    else for (const value of [mapped.value ?? []].flat()) results.push(readReturned(value, mapper));
  }
  return results.length > 0 ? results : [SKIPS.leftOut];
}
