// Whether an endpoint's settings fit what it replies, and if not, what to tell its owner.
import { isSavedReply } from '../../../input/answer.js';
import { askForMapping, type CasePart, type FoundPaths } from '../../../input/outline.js';
import { readPassage } from '../../../input/passage.js';
import { isIndex, type Path, simplified, stepsOf } from '../../../input/path.js';
import { saysNothingRetrieved, unreadPassagesIn } from '../../../input/unread-passages.js';
import type { Value } from '../../../input/value.js';
import type { ReplyPaths } from '../../../settings/sources.js';
import type { Redact } from '../../../text/secrets.js';
import type { PipelineRequest, PipelineRole } from '../protocol.js';
import type { Events } from './events.js';
import { NO_PASSAGES, type ReplyParts } from './mapping.js';
import { mixtureAt, pathsIn, streamedPath } from './reply-paths.js';

/** A reply without passages may be that to a greeting, so it is only `likely` that the settings are wrong. */
export type Certainty = 'sure' | 'likely';

/** The messages are worded to follow the pipeline's name. */
export type Fit =
  | { fits: true; retrievedNothing?: boolean }
  | { fits: false; part: 'answer' | 'passages'; problem: string; certainty: Certainty };

export interface FitContext {
  paths: ReplyPaths;
  request: PipelineRequest;
  role: PipelineRole;
  redact: Redact;
}

const lacking = (part: 'answer' | 'passages', { paths }: FitContext): string => {
  const path = paths[part];
  return `replied with no ${path && path !== NO_PASSAGES ? `${part} at ${JSON.stringify(path)}` : `"${part}"`}.`;
};

function mappingRequest(found: FoundPaths, missing: CasePart[], answer: string | undefined, context: FitContext) {
  const mapped = Object.fromEntries(
    Object.entries(context.paths).filter(([part]) => !missing.includes(part as CasePart)),
  );
  return askForMapping({ setting: 'reply', found, missing, mapped, answer, redact: context.redact });
}

/** Judged against the case's own passages, an answer can pass although retrieval is broken. So they seldom stand in. */
function withoutPassages(events: Events, answer: string | undefined, context: FitContext): Fit {
  const { paths, request, role } = context;
  const mayStandIn = role === 'answer' && request.passages !== undefined;
  if (mayStandIn && paths.passages === NO_PASSAGES) return { fits: true };
  const found = pathsIn(events);
  const hasUnread = unreadPassagesIn(found, answer ?? '', request.query) !== undefined;
  if (!paths.passages && !hasUnread) {
    if (saysNothingRetrieved(found, (path) => events.values(path))) return { fits: true, retrievedNothing: true };
    if (mayStandIn) return { fits: true };
  }
  const askingForPath = mappingRequest(found, ['passages'], answer, context);
  const otherwise = mayStandIn
    ? ` To judge against the cases' own, use "${NO_PASSAGES}" as the path.`
    : role === 'answer' && !hasUnread
      ? ' If it returns none, give the cases passages of their own.'
      : '';
  const problem = `${lacking('passages', context)}${otherwise} ${askingForPath}`;
  return { fits: false, part: 'passages', problem, certainty: hasUnread ? 'sure' : 'likely' };
}

/** Whether all that `outer` reads takes in `inner`, as `messages` and `messages[].content` do `messages[-1].content`. */
function takesIn(outer: Path, inner: Path): boolean {
  const [around, within] = [stepsOf(outer), [...stepsOf(inner)]];
  for (const step of around) {
    if (!isIndex(step) && isIndex(within[0] ?? '')) within.shift();
    if (simplified(within.shift() ?? '') !== simplified(step)) return false;
  }
  return true;
}

export function fitOf(events: Events, { answer, passages }: ReplyParts, context: FitContext): Fit {
  const { paths, role, request } = context;
  const answerPath = paths.answer ?? 'answer';
  // A path can lead to the answer's own deltas by another way, such as through their kind of event.
  const isAnswersPath = (path: Path) => {
    const pieces = events.texts(path);
    return pieces.length > 2 && pieces.join('') === events.texts(answerPath).join('');
  };
  const around =
    role === 'answer' && [paths.passages ?? []].flat().find((path) => takesIn(path, answerPath) || isAnswersPath(path));
  if (around) {
    const problem =
      `has its answer within the passages at ${JSON.stringify(around)}, so every answer would support itself. ` +
      'Give "reply" a path that holds only what was retrieved, or name a module.';
    return { fits: false, part: 'answer', problem, certainty: 'sure' };
  }
  const typed = [request.query, ...(request.history ?? []).map(({ content }) => content)];
  const isTyped = (item: Value) => typed.includes(readPassage(item)?.text ?? '');
  if (paths.passages && passages?.length && passages.every(isTyped)) {
    const problem = `has the conversation itself at ${JSON.stringify(paths.passages)}, which is no evidence. Give "reply" a path that holds what was retrieved.`;
    return { fits: false, part: 'answer', problem, certainty: 'sure' };
  }
  const isWholeReply = !paths.answer && isSavedReply(answer);
  if (role === 'retrieve' || (answer !== undefined && !isWholeReply)) {
    return passages ? { fits: true } : withoutPassages(events, answer, context);
  }
  const found = pathsIn(events);
  const needsPassages =
    !passages &&
    paths.passages !== NO_PASSAGES &&
    (!request.passages || unreadPassagesIn(found, '', request.query) !== undefined);
  const streamed = streamedPath(events, found);
  // A line with this path would only lead to the same message.
  const mixture = streamed && mixtureAt(events, streamed);
  if (mixture) return { fits: false, part: 'answer', problem: mixture, certainty: 'sure' };
  const missing: CasePart[] = [
    ...(streamed ? [] : ['answer' as const]),
    ...(needsPassages ? ['passages' as const] : []),
  ];
  const text = streamed && found.get(streamed)?.[0];
  const asking = mappingRequest(found, missing, text, { ...context, paths: { ...paths, answer: streamed } });
  const what = isWholeReply ? 'has JSON with more than the answer in its text.' : lacking('answer', context);
  return { fits: false, part: 'answer', problem: `${what} ${asking}`, certainty: 'sure' };
}
