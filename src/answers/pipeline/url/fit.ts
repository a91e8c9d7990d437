// Whether an endpoint's settings fit what it replies, and if not, which settings would.
import { isIndex, type Path, simplified, stepsOf } from '../../../input/path.js';
import type { UrlEndpoint } from '../../../settings/sources.js';
import type { Redact } from '../../../text/secrets.js';
import { fieldNames, type PipelineRequest, type Role } from '../protocol.js';
import { OTHER_NAMES_FOR_PASSAGES } from '../reply.js';
import type { Events } from './events.js';
import { NO_PASSAGES, type Parts } from './mapping.js';
import { type Outline, outlineOf } from './outline.js';
import { takesOwnRequest } from './request.js';

/** A reply without passages may be that to a greeting, so it is only `likely` that the settings are wrong. */
export type Certainty = 'sure' | 'likely';

/** The messages are worded to follow the pipeline's name. */
export type Fit =
  | { fits: true; warning?: string }
  | { fits: false; part: 'answer' | 'passages'; problem: string; certainty: Certainty };

export interface Asked {
  endpoint: UrlEndpoint;
  request: PipelineRequest;
  role: Role;
  redact: Redact;
}

const PATHS_SHOWN = 15;

export const speaksOwnProtocol = (endpoint: UrlEndpoint): boolean => takesOwnRequest(endpoint) && !endpoint.reply;

/** The `reply` setting as it would be typed: the paths that it has, and these guesses. */
function setting({ reply }: UrlEndpoint, guesses: { answer?: string; passages?: string }): string {
  const paths = { ...reply, ...Object.fromEntries(Object.entries(guesses).filter(([, path]) => path)) };
  const pairs = Object.entries(paths).map(([part, path]) => `${part}: ${JSON.stringify(path)}`);
  return `reply: {${pairs.join(', ')}}`;
}

function lacking(part: 'answer' | 'passages', { paths }: Outline, { endpoint, redact }: Asked): string {
  const path = endpoint.reply?.[part];
  const missing = path && path !== NO_PASSAGES ? `${part} at ${JSON.stringify(path)}` : `"${part}"`;
  return `replied with no ${missing} (found: ${fieldNames(paths, redact, PATHS_SHOWN)}).`;
}

function withoutPassages(events: Events, outline: Outline, asked: Asked): Fit {
  const { endpoint, request, role } = asked;
  const path = endpoint.reply?.passages;
  const mayStandIn = role === 'answer' && request.passages !== undefined;
  const guess = setting(endpoint, { passages: outline.passages ?? 'PATH' });
  const isMisnamed = OTHER_NAMES_FOR_PASSAGES.some((name) => events.values(name).length > 0);
  if (mayStandIn && path === NO_PASSAGES) return { fits: true };
  if (mayStandIn && !(path || isMisnamed || outline.isSure)) {
    if (!outline.emptyPassages) return { fits: true };
    const warning =
      `returned an empty list at "${outline.emptyPassages}", which is not read. If that means that nothing was ` +
      `retrieved, set ${setting(endpoint, { passages: outline.emptyPassages })}. If not, use "${NO_PASSAGES}" as the path.`;
    return { fits: true, warning };
  }
  // Judged against the case's passages, an answer can pass although retrieval is broken. That is refused, except in
  // faithgate's own protocol, which promises to ignore other fields.
  if (mayStandIn && speaksOwnProtocol(endpoint) && !isMisnamed) {
    return { fits: true, warning: `seems to return passages that are not read. To judge against them, set ${guess}.` };
  }
  const otherwise = mayStandIn
    ? ` To judge against the cases' own passages, use "${NO_PASSAGES}" as the path.`
    : role === 'answer' && !outline.passages
      ? ' If it returns none, give the cases passages of their own.'
      : '';
  const problem = `${lacking('passages', outline, asked)} Say where they are with ${guess}.${otherwise}`;
  return { fits: false, part: 'passages', problem, certainty: outline.isSure ? 'sure' : 'likely' };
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

export function fitOf(events: Events, { answer, passages }: Parts, asked: Asked): Fit {
  const { answer: answerPath = 'answer', passages: paths = [] } = asked.endpoint.reply ?? {};
  const around = asked.role === 'answer' && [paths].flat().find((path) => takesIn(path, answerPath));
  if (around) {
    const problem =
      `has its answer within the passages at ${JSON.stringify(around)}, so every answer would support itself. ` +
      'Give "reply" a path that holds only what was retrieved.';
    return { fits: false, part: 'answer', problem, certainty: 'sure' };
  }
  const lacksAnswer = asked.role === 'answer' && answer === undefined;
  if (passages && !lacksAnswer) return { fits: true };
  const outline = outlineOf(events, { query: asked.request.query, answer });
  if (!lacksAnswer) return withoutPassages(events, outline, asked);
  const guess = setting(asked.endpoint, {
    answer: outline.answer ?? 'PATH',
    passages: passages ? '' : outline.passages,
  });
  const problem = `${lacking('answer', outline, asked)} Say where it is with ${guess}.`;
  return { fits: false, part: 'answer', problem, certainty: 'sure' };
}
