// A flat row of a log, which is read as a golden file's row is.
import { caseFromRow } from '../golden/row.js';
import { isPointer } from '../input/documents.js';
import { holdsOnlyNames } from '../input/evidence.js';
import { findPaths, isSentence } from '../input/outline.js';
import { firstStep, readJsonPath } from '../input/path.js';
import { asList, type Fields, isFields, isHidden } from '../input/plain.js';
import { fromPlain } from '../input/value.js';
import { RECORDED } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import type { TraceFields } from './formats/logs.js';
import type { Content } from './judged-content.js';
import { SKIPS, type Skip } from './skips.js';

/** A golden set may write an empty retrieval as "" or N/A. In a log, only an empty list is sure to mean that. */
function listsNothing(row: Fields, fields: TraceFields): boolean {
  const isEmptyList = (value: unknown) => value === '[]' || (Array.isArray(value) && value.length === 0);
  const withoutLists = JSON.parse(JSON.stringify(row, (_, value) => (isEmptyList(value) ? undefined : value)));
  const draft = caseFromRow(withoutLists, fields);
  return typeof draft === 'string' || draft.passages === undefined;
}

/** An object called `context` that holds no text is usually the request's: a user, a session, a locale. */
function withoutRequestContext(row: Fields): Fields {
  const { context, ...others } = row;
  const isRequests = isFields(context) && ![...findPaths([fromPlain(context)]).values()].flat().some(isSentence);
  return isRequests ? others : row;
}

export function readRow(logged: Fields, mapped: TraceFields): Content | Skip {
  const isNamed = Object.values(mapped).some((path = '') => firstStep(path) === 'context');
  const questions = mapped.query === undefined ? [] : asList(readJsonPath(logged, mapped.query));
  if (questions.filter((each) => typeof each === 'string').length > 1) return SKIPS.severalExchanges;
  const row = isNamed ? logged : withoutRequestContext(logged);
  // What should have been retrieved is not what the model saw.
  const fields = { reference_passages: 'none', ...mapped };
  const draft = caseFromRow(row, fields);
  if (draft === 'no-query') return SKIPS.unknownFormat;
  if (draft === 'unreadable') return SKIPS.badRow;
  const { query, history, vars, tags, passages, answers, error } = draft;
  const answer = answers.get(RECORDED) ?? (answers.size === 1 ? [...answers.values()][0] : undefined);
  if (error !== undefined) return SKIPS.failed;
  if (!answer?.trim()) return SKIPS.noAnswer;
  if (evidenceOf(draft).length === 0 && !(passages && listsNothing(row, fields))) return SKIPS.rowWithoutEvidence;
  if (isHidden(query) || isHidden(answer)) return SKIPS.notCaptured;
  const texts = passages?.map(({ text }) => text) ?? [];
  const lacksText = texts.some(isHidden) || (texts.length > 0 && texts.every(isPointer));
  if (lacksText || holdsOnlyNames(passages ?? [], mapped.passages)) return SKIPS.evidenceNotCaptured;
  return { query, answer, tags, passages: passages ?? [], ...(history && { history }), ...(vars && { vars }) };
}
