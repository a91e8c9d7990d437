// Langfuse's API, its downloads and its blob storage, in camelCase or snake_case.
import { type Format, kindOf, type Sighting, type Span, timeOf } from '../span.js';
import { type Fields, fieldsOf, isFields, listOf, textAt, textOf } from '../values.js';

const OBSERVATION = /^(?:SPAN|GENERATION|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
const TRACE_MARKS = ['observations', 'bookmarked', 'htmlPath', 'html_path', 'public'];
const MODEL = ['model', 'providedModelName', 'provided_model_name'];

const traceIdOf = (row: Fields) => textOf(row.traceId ?? row.trace_id);

function observation(row: Fields, traceId = traceIdOf(row)): Sighting {
  const start = row.startTime ?? row.start_time;
  const read = (): Span => ({
    id: textOf(row.id),
    parent: textAt(row, ['parentObservationId', 'parent_observation_id']),
    name: textOf(row.name),
    kind: kindOf(row.type),
    start: timeOf(start),
    end: timeOf(row.endTime ?? row.end_time),
    input: row.input ?? undefined,
    output: row.output ?? undefined,
    model: textAt(row, MODEL),
    hasFailed: row.level === 'ERROR',
    attributes: row,
  });
  return { traceId, start, read };
}

function trace({ observations, scores, ...row }: Fields): Sighting[] {
  const traceId = textOf(row.id);
  const read = (): Span => ({
    id: undefined,
    name: textOf(row.name),
    kind: 'trace',
    start: timeOf(row.timestamp),
    input: row.input ?? undefined,
    output: row.output ?? undefined,
    attributes: row,
  });
  // The API's list of traces gives only the ids of the observations.
  const nested = listOf(observations).filter(isFields);
  return [{ traceId, start: row.timestamp, read }, ...nested.map((each) => observation(each, traceId))];
}

export const langfuse: Format = (record) => {
  if (isFields(record.trace) && Array.isArray(record.observations)) {
    const nested = listOf(record.trace.observations);
    return trace({ ...record.trace, observations: [...record.observations, ...nested].map(fieldsOf) });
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
