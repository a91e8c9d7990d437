// The checks that every reply goes through, whether a command, a function, a URL or a module gave it.
import { mistakenAnswer, withoutReasoning } from '../../input/answer.js';
import { errorMessage, isErrorText, reportedFailure, tellingFields } from '../../input/failure.js';
import { LIMITS } from '../../input/limits.js';
import { findPaths } from '../../input/outline.js';
import { type Path, readPath } from '../../input/path.js';
import type { Fields } from '../../input/plain.js';
import { PASSAGES_NAME, saysNothingRetrieved, unreadPassagesIn } from '../../input/unread-passages.js';
import { splitSentences } from '../../judge/sentences.js';
import type { Passage } from '../../model/case.js';
import { count } from '../../text/wording.js';
import { evidenceIn, toValue } from './passages.js';
import {
  BadReply,
  failure,
  fieldNames,
  type PipelineOptions,
  type PipelineReply,
  type PipelineRequest,
  type PipelineRole,
  subjectOf,
} from './protocol.js';

const LONGEST_REPORTED_ERROR = 300;
const LONGEST_LOGGED_ERROR = 4000;
const REQUIRED_FIELD = { answer: 'answer', retrieve: 'passages' } as const;

/** What a reply answers, and how it came. */
export interface ReplyContext {
  request: PipelineRequest;
  ms: number;
  /** Where the reply had its passages, if not at `passages`. */
  passagesPath?: Path;
}

/** Dataframes and loosely typed code turn "7" into 7, so a number counts as its digits. */
export function scalarText(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value : undefined;
}

/** Whether the object sets out to be a reply, well formed or not. */
export const isReply = (fields: Fields, role: PipelineRole): boolean =>
  REQUIRED_FIELD[role] in fields ||
  (typeof fields.error === 'object' ? fields.error !== null : errorMessage(toValue(fields.error)) !== undefined);

export function missingFieldProblem(fields: Fields, { role, redact }: PipelineOptions): string {
  return `replied with no "${REQUIRED_FIELD[role]}" (found: ${fieldNames(Object.keys(fields), redact)}).`;
}

/** A short message is the case's error. A traceback or a dump can hold anything, so only the log gets that. */
export function reportedError(message: string, options: PipelineOptions): BadReply {
  const text = options.redact(message).trim();
  if (text.length <= LONGEST_REPORTED_ERROR && !text.includes('\n')) return new BadReply(`reported an error: ${text}`);
  options.log.info(`${subjectOf(options)} reported an error:\n${text.slice(-LONGEST_LOGGED_ERROR)}`);
  return new BadReply('reported an error, which is in the log.');
}

/** For a reply that leaves `passages` out: none, if it says so under another name. Any that it has there are an error. */
function underOtherNames(fields: Fields, answer: string, { query }: PipelineRequest, { redact }: PipelineOptions) {
  if ('passages' in fields) return undefined;
  const others = toValue(Object.fromEntries(Object.entries(fields).filter(([key]) => PASSAGES_NAME.test(key))));
  const found = findPaths([others]);
  const [unread] = unreadPassagesIn(found, answer, query)?.split(/[.[]/) ?? [];
  if (unread === undefined) return saysNothingRetrieved(found, (path) => [readPath(others, path)]) ? [] : undefined;
  throw new BadReply(
    `returned "${fieldNames([unread], redact)}" and no "passages". Rename it, so that its retrieval is judged. ` +
      'To judge against the cases\' own, return "passages": null.',
  );
}

/** A reply takes the place of a case's answer and passages, and so has the limit that those have in a file. */
function checkSize(answer: string, passages: readonly Passage[]): void {
  const texts = passages.flatMap(({ id, text, metadata = {} }) => [id, text, ...Object.entries(metadata).flat()]);
  if (texts.reduce((sum, text) => sum + text.length, answer.length) <= LIMITS.caseCharacters) return;
  throw new BadReply(
    `returned more than ${count(LIMITS.caseCharacters, 'character')} of answer and passages, which is the limit for ` +
      'one case. Return only the passages that the answer was written from.',
  );
}

/** Checks everything in a reply but its id, and throws a `BadReply` for what is wrong. */
export function checkedReply(fields: Fields, context: ReplyContext, options: PipelineOptions): PipelineReply {
  const { role, redactContent } = options;
  const { request, ms, passagesPath = 'passages' } = context;
  const reported = reportedFailure(toValue(tellingFields(fields)));
  if (reported !== undefined) throw reportedError(reported, options);
  if (!(REQUIRED_FIELD[role] in fields)) throw new BadReply(missingFieldProblem(fields, options));

  const written = role === 'retrieve' ? '' : scalarText(fields.answer ?? '');
  if (written === undefined) throw new BadReply('returned an "answer" that is not a string.');
  checkSize(written, []);
  const answer = withoutReasoning(written);
  const passages =
    evidenceIn(fields, { answer, path: passagesPath, redact: redactContent }) ??
    underOtherNames(fields, answer, request, options);
  if (role === 'retrieve' && !passages) {
    throw new BadReply('returned null for "passages". Return [] when nothing is found.');
  }
  checkSize(answer, passages ?? []);
  if (role === 'answer' && splitSentences(answer).length === 0) {
    throw new BadReply(answer === written ? 'returned an empty answer.' : 'returned its reasoning and no answer.');
  }
  const texts = (passages ?? request.passages ?? []).map(({ text }) => text);
  if (isErrorText(answer, [request.query, ...texts])) throw reportedError(answer, options);
  const mistake = mistakenAnswer(answer, request.query, texts);
  if (mistake !== undefined) throw new BadReply(`returned as its answer ${mistake}`);
  return { ok: true, answer: redactContent(answer), ...(passages && { passages }), ms };
}

/** The reply, or its case's error. Messages leave the case out, since reports group errors by their text. */
export function readReply(fields: Fields, context: ReplyContext, options: PipelineOptions): PipelineReply {
  try {
    return checkedReply(fields, context, options);
  } catch (error) {
    if (!(error instanceof BadReply)) throw error;
    return failure(`${subjectOf(options)} ${error.message}`);
  }
}
