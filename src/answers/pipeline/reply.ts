import { LIMITS } from '../../input/limits.js';
import { isBlank, isMapping, toJson, type Value } from '../../input/value.js';
import { splitSentences } from '../../judge/sentences.js';
import type { Passage } from '../../model/case.js';
import { count } from '../../text/wording.js';
import { readPassages, toolPassages, toValue } from './passages.js';
import {
  BadReply,
  type Fields,
  failure,
  fieldNames,
  type PipelineOptions,
  type PipelineReply,
  type Role,
  subjectOf,
} from './protocol.js';

const LONGEST_REPORTED_ERROR = 300;
const LONGEST_LOGGED_ERROR = 4000;
/** Ignored, these would leave the answer to be judged against the case's own passages. */
export const OTHER_NAMES_FOR_PASSAGES = ['contexts', 'retrieved_contexts', 'retrieval_context', 'retrieved_passages'];
const REQUIRED_FIELD = { answer: 'answer', retrieve: 'passages' } as const;

/** Dataframes and loosely typed code turn "7" into 7, so a number counts as its digits. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value : undefined;
}

/** Whether the object sets out to be a reply, well formed or not. */
export const isReply = (fields: Fields, role: Role): boolean => REQUIRED_FIELD[role] in fields || Boolean(fields.error);

export function missingFieldMessage(fields: Fields, options: PipelineOptions): string {
  const found = fieldNames(Object.keys(fields), options.redact);
  return `${subjectOf(options)} replied with no "${REQUIRED_FIELD[options.role]}" (found: ${found}).`;
}

function errorText(error: Value): string {
  if (typeof error === 'string') return error;
  const message = isMapping(error) ? (error.get('message') ?? error.get('errorText') ?? error.get('error')) : null;
  return message ? errorText(message) : toJson(error);
}

/** The passages and tool results as one list. Undefined when the reply does not say what it was written from. */
function evidenceIn({ passages, tool_results }: Fields): Value[] | undefined {
  const fromTools = [toValue(tool_results) ?? []].flat().flatMap(toolPassages);
  if (passages === undefined || passages === null) return fromTools.length > 0 ? fromTools : undefined;
  if (typeof passages !== 'string' && typeof passages !== 'object') {
    throw new BadReply('returned "passages" that are neither a string nor a list.');
  }
  const value = toValue(passages);
  return [...(isBlank(value) ? [] : [value].flat()), ...fromTools];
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

/** A short message is the case's error. A traceback or a dump can hold anything, so only the log gets that. */
function reportedError(message: string, options: PipelineOptions): BadReply {
  const text = options.redact(message).trim();
  if (text.length <= LONGEST_REPORTED_ERROR && !text.includes('\n')) return new BadReply(`reported an error: ${text}`);
  options.log.info(`${subjectOf(options)} reported an error:\n${text.slice(-LONGEST_LOGGED_ERROR)}`);
  return new BadReply('reported an error, which is in the log.');
}

function replyIn(fields: Fields, ms: number, options: PipelineOptions): PipelineReply {
  const { role, redactContent } = options;
  if (fields.error) throw reportedError(errorText(toValue(fields.error)), options);
  const misnamed = 'passages' in fields ? undefined : OTHER_NAMES_FOR_PASSAGES.find((name) => name in fields);
  if (misnamed) {
    throw new BadReply(`returned "${misnamed}" and no "passages". Rename it, so that its retrieval is judged.`);
  }
  const evidence = evidenceIn(fields);
  if (role === 'retrieve' && !evidence) {
    throw new BadReply('returned null for "passages". Return [] when nothing is found.');
  }
  const answer = role === 'retrieve' ? '' : textOf(fields.answer ?? '');
  if (answer === undefined) throw new BadReply('returned an "answer" that is not a string.');

  const passages = evidence && readPassages(evidence, redactContent);
  checkSize(answer, passages ?? []);
  if (role === 'answer' && splitSentences(answer).length === 0) throw new BadReply('returned an empty answer.');
  return { ok: true, answer: redactContent(answer), ...(passages && { passages }), ms };
}

/** Checks everything in a reply but its id. Messages leave the case out, since reports group errors by their text. */
export function readReply(fields: Fields, ms: number, options: PipelineOptions): PipelineReply {
  if (!isReply(fields, options.role)) return failure(missingFieldMessage(fields, options));
  try {
    return replyIn(fields, ms, options);
  } catch (error) {
    if (!(error instanceof BadReply)) throw error;
    return failure(`${subjectOf(options)} ${error.message}`);
  }
}
