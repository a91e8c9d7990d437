// Whether a row records a failed call, by the rule that replies and traces have too.

import { mistakenAnswer } from '../../input/answer.js';
import { earlyEnding, errorMessage, failedStatus, isErrorText, reportedFailure } from '../../input/failure.js';
import type { FileLog } from '../../input/file-log.js';
import { readKnownPath, stepsOf } from '../../input/path.js';
import { isBlank, isMapping, type Mapping } from '../../input/value.js';
import { type Case, RECORDED } from '../../model/case.js';
import { excerpt } from '../../text/wording.js';
import type { Columns } from './columns.js';
import { TurnRow } from './conversations.js';
import type { FieldReader } from './field-reader.js';
import { flagIn } from './field-values.js';

type Recording = Pick<Case, 'query' | 'answers' | 'passages' | 'error'>;

function inErrorColumn(row: Mapping, fields: FieldReader): string | undefined {
  return fields.strict(row, 'error', ({ path, value }) => (flagIn(value) ? `"${path}" is true` : errorMessage(value)));
}

/** An answer at `response.data.text` stands in a saved reply, which may say that it failed. */
function inSavedReply(row: Mapping, columns: Columns): string | undefined {
  const steps = stepsOf(columns.candidates('answer')[0] ?? '').slice(0, -1);
  const holders = steps.map((_, at) => readKnownPath(row, steps.slice(0, at + 1).join('.')));
  return holders
    .filter(isMapping)
    .map((holder) => reportedFailure(holder) ?? earlyEnding(holder))
    .find(Boolean);
}

/** The answer may have been taken from a whole chat completion, which says how it ended. */
function inCompletion(row: Mapping, { answers }: Recording): string | undefined {
  const columns = [...((row instanceof TurnRow && row.whole) || row).values()].filter((each) => !Array.isArray(each));
  const choices = row instanceof TurnRow ? columns.map((column) => readKnownPath(column, 'choices.0')) : [];
  const choice = choices
    .filter(isMapping)
    .find((each) => readKnownPath(each, 'message.content') === answers.get(RECORDED));
  return choice && earlyEnding(choice);
}

function inAnswer({ query, answers, passages = [] }: Recording): string | undefined {
  const texts = passages.map(({ text }) => text);
  for (const answer of answers.values()) {
    const what = isErrorText(answer, [query, ...texts])
      ? `"${excerpt(answer, 200)}"`
      : mistakenAnswer(answer, query, texts);
    if (what !== undefined) return `its answer is ${what}`;
  }
  return undefined;
}

/** `isSure` unless it rests on a column called `error` or `status` alone, which may be about something else. */
export interface RecordedFailure {
  why: string;
  isSure: boolean;
}

/** Why the recorded call failed. Where `fields` names the error, nothing else counts. */
export function recordedFailure(
  row: Mapping,
  recording: Recording,
  columns: Columns,
  fields: FieldReader,
): RecordedFailure | undefined {
  const failure = (why: string | undefined, isSure: boolean) => (why === undefined ? undefined : { why, isSure });
  const outcome = fields.outcome(row, 'error');
  if (outcome !== undefined) return failure(outcome.holds && outcome.isFilled ? outcome.why : undefined, true);
  if (columns.mapped.has('error')) return failure(inErrorColumn(row, fields), true);
  // In promptfoo's results, "error" also says why an answer failed its assertions.
  const { answers } = recording;
  const wasGraded = answers.size > 0 && (row.has('gradingResult') || (row.has('success') && row.has('vars')));
  const reported = wasGraded ? undefined : inErrorColumn(row, fields);
  if (columns.candidates('answer').length + answers.size === 0) return failure(reported, true);
  const sure = inSavedReply(row, columns) ?? inCompletion(row, recording) ?? earlyEnding(row) ?? inAnswer(recording);
  const hasAnswer = ![...answers.values()].every(isBlank);
  return failure(reported ?? sure ?? failedStatus(row, hasAnswer), sure !== undefined);
}

const FAILURE_WORDS =
  /err|exception|fail|time[ d_-]*out|limit|quota|refused|reset|closed|abort|cancel|unavailable|denied|invalid|truncat|incomplete|crash|\b[45]\d\d\b|^\{|is true$/i;
const isFinished = (answer: string): boolean =>
  !isBlank(answer) && (answer.length < 30 || /[.!?。)\]"”*`]\s*$/.test(answer.slice(-10)));

/**
 * In a set about printers, `error` may be the code that the user asks about. Such a column is passed over when every row
 * that has it has a whole answer too, and either nothing in it speaks of a failure or no row is without it.
 */
export function passOverUnrelatedErrors(
  recordings: readonly Recording[],
  doubtful: ReadonlySet<Recording>,
  columns: Columns,
  log: FileLog,
): void {
  const flagged = recordings.filter(({ error }) => error !== undefined);
  const isAnswered = (each: Recording) =>
    doubtful.has(each) && each.answers.size > 0 && [...each.answers.values()].every(isFinished);
  if (flagged[0] === undefined || !flagged.every(isAnswered)) return;
  const answers = new Set(flagged.map(({ answers }) => [...answers.values()].join()));
  const isEverywhere = flagged.length === recordings.length && answers.size > 1;
  if (!isEverywhere && flagged.some(({ error = '' }) => FAILURE_WORDS.test(error))) return;
  const [column = 'PATH'] = columns.used.get('error')?.keys() ?? [];
  log.warn(
    `"${excerpt(flagged[0].error ?? '', 60)}" stands beside a whole answer, so it is not taken for a failed call. ` +
      `If it is one, set fields: {error: ${column}}. If not, set fields: {error: none}.`,
  );
  for (const each of flagged) delete each.error;
}
