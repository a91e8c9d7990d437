// LangSmith's runs: flat or nested, whole or as a post and a later patch with the same id.

import { decoded } from '../../input/literal.js';
import { readJsonPath } from '../../input/path.js';
import { asFields, asFilledText, asList, type Fields, firstOf } from '../../input/plain.js';
import { type Span, type SpanEntry, spanKind, type TraceFormat, timeOf } from '../span.js';

/** A dotted order starts with the time and the id of the trace's root. */
const FIRST_ID_IN_ORDER = /^\d{8}T\d+Z([^.]+)/;

const MODEL = ['extra.metadata.ls_model_name', 'metadata.ls_model_name', 'extra.invocation_params.model'];

/** LangSmith puts any value that is not an object under one key. */
function unboxed(given: unknown, key: string): unknown {
  const value = decoded(given) ?? undefined;
  const keys = Object.keys(asFields(value));
  return keys.length === 1 && keys[0] === key ? (asFields(value)[key] ?? undefined) : value;
}

/** Current runs list all their ancestors, root first. So does a dotted order, each as a time and an id. */
function parentOf(run: Fields): string | undefined {
  const inOrder = asFilledText(run.dotted_order)?.split('.').at(-2);
  return (
    asFilledText(run.parent_run_id) ??
    asFilledText(asList(decoded(run.parent_run_ids)).at(-1)) ??
    FIRST_ID_IN_ORDER.exec(inOrder ?? '')?.[1]
  );
}

function entriesOfRun(
  { child_runs, ...run }: Fields,
  above?: { traceId: string | undefined; id: string | undefined },
): SpanEntry[] {
  const id = asFilledText(run.id);
  const parent = parentOf(run) ?? above?.id;
  const ownTraceId = asFilledText(run.trace_id) ?? FIRST_ID_IN_ORDER.exec(String(run.dotted_order))?.[1];
  const traceId = ownTraceId ?? above?.traceId ?? asFilledText(asList(decoded(run.parent_run_ids))[0]) ?? parent ?? id;
  const read = (): Span => ({
    id,
    parent,
    name: asFilledText(run.name),
    kind: spanKind(run.run_type),
    start: timeOf(run.start_time),
    end: timeOf(run.end_time),
    input: unboxed(run.inputs, 'input'),
    output: unboxed(run.outputs, 'output'),
    model: firstOf(MODEL, (path) => asFilledText(readJsonPath(run, path))),
    hasFailed: asFilledText(run.error) !== undefined || /^error$/i.test(String(run.status)),
    attributes: run,
  });
  const children = asList(child_runs).flatMap((child) => entriesOfRun(asFields(child), { traceId, id }));
  return [{ traceId, start: run.start_time, read }, ...children];
}

export const langsmith: TraceFormat = (record) =>
  'run_type' in record || 'dotted_order' in record || record.operation === 'patch' ? entriesOfRun(record) : undefined;
