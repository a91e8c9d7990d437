import { splitSentences } from '../../judge/sentences.js';
import { type Passage, passageIdAt } from '../../model/case.js';
import type { Redact } from '../../text/secrets.js';
import { excerpt, listSome } from '../../text/wording.js';
import { failure, type PipelineOptions, type PipelineReply, type Role, subjectOf } from './protocol.js';

export type Fields = Readonly<Record<string, unknown>>;

const LONGEST_REPORTED_ERROR = 500;
/** Ignored, these would leave the answer to be judged against the case's own passages. */
const OTHER_NAMES_FOR_PASSAGES = ['contexts', 'retrieved_contexts', 'retrieval_context', 'retrieved_passages'];
const REQUIRED_FIELD = { answer: 'answer', retrieve: 'passages' } as const;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Dataframes and loosely typed code turn "7" into 7, so a number counts as its digits. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value : undefined;
}

/** Whether the object sets out to be a reply, well formed or not. */
export const isReply = (fields: Fields, role: Role): boolean => REQUIRED_FIELD[role] in fields || Boolean(fields.error);

function fieldNames(fields: Fields, redact: Redact): string {
  return listSome(Object.keys(fields).map((name) => excerpt(redact(name), 40))) || 'no fields';
}

function readPassages(value: unknown, redact: Redact): Passage[] | { problem: string } {
  if (typeof value === 'string') return value.trim() === '' ? [] : readPassages([value], redact);
  if (!Array.isArray(value)) return { problem: '"passages" that are neither a string nor a list' };

  const passages: Passage[] = [];
  for (const [index, item] of value.entries()) {
    const fields: unknown = typeof item === 'string' ? { text: item } : item;
    if (!isFields(fields)) return { problem: 'a passage that is neither a string nor an object' };
    if (typeof fields.text !== 'string') {
      return { problem: `a passage with no "text" string (found: ${fieldNames(fields, redact)})` };
    }
    const id = textOf(fields.id ?? '');
    if (id === undefined) return { problem: 'a passage whose "id" is neither a string nor a number' };
    passages.push({ id: redact(id) || passageIdAt(index), text: redact(fields.text) });
  }
  return passages;
}

function reportedError(error: unknown, redact: Redact): string {
  const text = textOf(isFields(error) ? error.message : error) ?? JSON.stringify(error);
  return excerpt(redact(text), LONGEST_REPORTED_ERROR);
}

export function missingFieldMessage(fields: Fields, options: PipelineOptions): string {
  const found = fieldNames(fields, options.redact);
  return `${subjectOf(options)} replied with no "${REQUIRED_FIELD[options.role]}" (found: ${found}).`;
}

/** Checks everything in a reply but its id. Messages leave the case out, since reports group errors by their text. */
export function readReply(fields: Fields, ms: number, options: PipelineOptions): PipelineReply {
  const { role, redact, redactContent } = options;
  const subject = subjectOf(options);
  if (fields.error) return failure(`${subject} reported an error: ${reportedError(fields.error, redact)}`);
  if (!isReply(fields, role)) return failure(missingFieldMessage(fields, options));

  const misnamed = 'passages' in fields ? undefined : OTHER_NAMES_FOR_PASSAGES.find((name) => name in fields);
  if (misnamed)
    return failure(`${subject} returned "${misnamed}" and no "passages". Rename it, so that its retrieval is judged.`);

  const passages = fields.passages == null ? undefined : readPassages(fields.passages, redactContent);
  if (passages && 'problem' in passages) {
    return failure(`${subject} returned ${passages.problem}. Return a list of strings or of {"id", "text"} objects.`);
  }
  if (role === 'retrieve') {
    if (passages) return { ok: true, answer: '', passages, ms };
    return failure(`${subject} returned null for "passages". Return [] when nothing is found.`);
  }

  const answer = textOf(fields.answer ?? '');
  if (answer === undefined) return failure(`${subject} returned an "answer" that is not a string.`);
  if (splitSentences(answer).length === 0) return failure(`${subject} returned an empty answer.`);
  return { ok: true, answer: redactContent(answer), ...(passages && { passages }), ms };
}
