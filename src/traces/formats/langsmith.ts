// LangSmith's runs: flat or nested, whole or as a post and a later patch with the same id.
import { pathIn } from '../paths.js';
import { type Format, kindOf, type Sighting, type Span, timeOf } from '../span.js';
import { decoded, type Fields, fieldsOf, listOf, textOf } from '../values.js';

/** A dotted order starts with the time and the id of the trace's root. */
const ROOT_IN_ORDER = /^\d{8}T\d+Z([^.]+)/;

/** LangSmith puts any value that is not an object under one key. */
function unboxed(given: unknown, key: string): unknown {
  const value = decoded(given) ?? undefined;
  const keys = Object.keys(fieldsOf(value));
  return keys.length === 1 && keys[0] === key ? (fieldsOf(value)[key] ?? undefined) : value;
}

function sight(
  { child_runs, ...run }: Fields,
  above?: { traceId: string | undefined; id: string | undefined },
): Sighting[] {
  const id = textOf(run.id);
  const parent = textOf(run.parent_run_id) ?? above?.id;
  const ownTraceId = textOf(run.trace_id) ?? ROOT_IN_ORDER.exec(String(run.dotted_order))?.[1];
  const traceId = ownTraceId ?? above?.traceId ?? parent ?? id;
  const read = (): Span => ({
    id,
    parent,
    name: textOf(run.name),
    kind: kindOf(run.run_type),
    start: timeOf(run.start_time),
    end: timeOf(run.end_time),
    input: unboxed(run.inputs, 'input'),
    output: unboxed(run.outputs, 'output'),
    model: textOf(pathIn(run.extra, 'metadata.ls_model_name') ?? pathIn(run.extra, 'invocation_params.model')),
    hasFailed: textOf(run.error) !== undefined,
    attributes: run,
  });
  const children = listOf(child_runs).flatMap((child) => sight(fieldsOf(child), { traceId, id }));
  return [{ traceId, start: run.start_time, read }, ...children];
}

export const langsmith: Format = (record) =>
  'run_type' in record || 'dotted_order' in record || record.operation === 'patch' ? sight(record) : undefined;
