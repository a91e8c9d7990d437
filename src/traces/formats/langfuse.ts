// Langfuse's API, its downloads and its blob storage, in camelCase or snake_case.

import { asFields, asFilledText, asList, type Fields, firstFilledText, isFields } from '../../input/plain.js';
import { type Span, type SpanEntry, spanKind, type TraceFormat, timeOf } from '../span.js';

const OBSERVATION = /^(?:SPAN|GENERATION|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL|DECISION)$/;
const TRACE_MARKS = ['observations', 'bookmarked', 'htmlPath', 'html_path', 'public'];
const MODEL = ['model', 'providedModelName', 'provided_model_name'];

const traceIdOf = (row: Fields) => asFilledText(row.traceId ?? row.trace_id);

function observation(row: Fields, traceId = traceIdOf(row)): SpanEntry {
  const start = row.startTime ?? row.start_time;
  const read = (): Span => ({
    id: asFilledText(row.id),
    parent: firstFilledText(row, ['parentObservationId', 'parent_observation_id']),
    name: asFilledText(row.name),
    kind: spanKind(row.type),
    start: timeOf(start),
    end: timeOf(row.endTime ?? row.end_time),
    input: row.input ?? undefined,
    output: row.output ?? undefined,
    model: firstFilledText(row, MODEL),
    hasFailed: row.level === 'ERROR',
    lacksColumns: !('input' in row || 'output' in row),
    attributes: row,
  });
  return { traceId, start, read };
}

function trace({ observations, scores, ...row }: Fields): SpanEntry[] {
  const traceId = asFilledText(row.id);
  const read = (): Span => ({
    id: undefined,
    name: asFilledText(row.name),
    kind: 'trace',
    start: timeOf(row.timestamp),
    input: row.input ?? undefined,
    output: row.output ?? undefined,
    attributes: row,
  });
  // The API's list of traces gives only the ids of the observations.
  const nested = asList(observations).filter(isFields);
  return [{ traceId, start: row.timestamp, read }, ...nested.map((each) => observation(each, traceId))];
}

export const langfuse: TraceFormat = (record) => {
  if (isFields(record.trace) && Array.isArray(record.observations)) {
    const nested = asList(record.trace.observations);
    return trace({ ...record.trace, observations: [...record.observations, ...nested].map(asFields) });
  }
  if (traceIdOf(record) !== undefined) {
    const isScore = 'value' in record && ('dataType' in record || 'data_type' in record || 'source' in record);
    if (isScore) return [];
    return typeof record.type === 'string' && OBSERVATION.test(record.type) ? [observation(record)] : undefined;
  }
  return 'id' in record &&
    ('timestamp' in record || 'observations' in record) &&
    TRACE_MARKS.some((key) => key in record)
    ? trace(record)
    : undefined;
};
