// Where in a reply or a stream to look for a report of failure. What counts as one is the same for every source.
import { errorMessage, reportedFailure } from '../../../input/failure.js';
import { type Path, readPath } from '../../../input/path.js';
import { isMapping, type Value } from '../../../input/value.js';
import type { ReplyPaths } from '../../../settings/sources.js';
import type { Events, ReplyEvent } from './events.js';

const FAILURE_EVENT = /(^|[._-])(error|failed|exception)$/i;
/** A model goes on after a tool has failed. */
const TOOL_EVENT = /tool|mcp|function|_call/i;
/** An event that ends the whole of the work, and not one step of it. */
const LAST_EVENT = /^((workflow|run|chat|message|task)[._-]?)?(end|finish(ed)?|completed?|done)$/i;

/** The paths of the objects around the answer: `data` and `data.output` for `data.output.text`. */
export const envelopePaths = (answer: Path = ''): Path[] =>
  [...answer.matchAll(/\./g)].map(({ index }) => answer.slice(0, index));

function messageOfFailureEvent({ kind, data }: ReplyEvent): string {
  const parts = isMapping(data)
    ? ['response.error', 'message', 'data', 'content'].map((path) => readPath(data, path))
    : [data];
  return reportedFailure(data) ?? parts.map(errorMessage).find(Boolean) ?? `an event "${kind}"`;
}

/** What the reply says went wrong, if anything. A record that is a passage may have any status. */
export function failureAmong(all: Events, paths: ReplyPaths = {}): string | undefined {
  const passagePaths = [paths.passages ?? []].flat();
  const events = all.part(
    all.list.filter(({ name, kind = '' }) => !TOOL_EVENT.test(kind) && !passagePaths.includes(name ?? kind)),
  );
  const mapped = paths.error === undefined ? undefined : all.values(paths.error).map(errorMessage).find(Boolean);
  const failed = events.list.find(({ name = '', kind = '' }) => FAILURE_EVENT.test(kind) || FAILURE_EVENT.test(name));
  const closing = events.part(events.list.filter(({ kind = '' }) => LAST_EVENT.test(kind)));
  const envelopes: Value[] = [
    ...events.list.map(({ data }) => data),
    ...envelopePaths(paths.answer).flatMap((path) => events.values(path)),
    ...closing.values('data'),
  ];
  return mapped ?? (failed && messageOfFailureEvent(failed)) ?? envelopes.map(reportedFailure).find(Boolean);
}
