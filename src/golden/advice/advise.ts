import type { FileLog } from '../../input/file-log.js';
import type { FoundPaths } from '../../input/outline.js';
import { unreadPassagesIn } from '../../input/unread-passages.js';
import { TurnRow } from '../shapes/conversations.js';
import type { CaseDraft } from '../shapes/read-case.js';
import { MESSAGE_LISTS } from '../shapes/tools.js';
import { notePicked, warnOfChoices, warnOfMisspellings } from './columns.js';
import { warnOfCuts } from './comments.js';
import { doubtAboutAnswers } from './doubtful-answers.js';
import type { FileAsRead } from './file-as-read.js';
import { askForColumns, explainAbsences } from './lacking.js';
import { warnOfRefusalMarks } from './refusals.js';
import { namedLikeAnswers, reportUnreadText, unreadPaths, warnOfFlags, withSentences } from './unread.js';

const SAMPLED_CASES = 1000;

/** The answers and passages of a case, but for a passage so long that it must be a whole file. */
const judgedTexts = ({ answers, passages = [] }: CaseDraft): string[] =>
  [...answers.values(), ...passages.map(({ text }) => text)].filter(({ length }) => length < 10_000).slice(0, 20);

/** Reference passages may not stand in where the file seems to say, under another name, what was retrieved. */
function withholdStandIns({ drafts, columns, fields }: FileAsRead, unread: FoundPaths): void {
  const standIn = columns.used.has('reference_passages') && !columns.used.has('passages');
  const isChosen = fields.passages !== undefined || fields.reference_passages !== undefined;
  if (!standIn || isChosen || unreadPassagesIn(unread, '', '') === undefined) return;
  columns.used.delete('reference_passages');
  for (const draft of drafts) delete draft.passages;
}

/**
 * Logs how a file was read, and every sign that its author meant something else. Returns why a built-in prompt must not
 * answer its cases unasked, if it must not.
 */
export function advise(file: FileAsRead, log: FileLog): string | undefined {
  const { rows, found, drafts, columns, fields, ignored, lists } = file;
  const hasAnswers = drafts.some(({ answers }) => answers.size > 0);
  const unread = unreadPaths(found, columns, hasAnswers);
  const [answerLike, sentences] = [namedLikeAnswers(unread), withSentences(unread)];
  withholdStandIns(file, new Map([...unread].filter(([path]) => sentences.includes(path))));
  const hasPassages = drafts.some(({ passages }) => passages);
  const mayHoldAnswers = !hasAnswers && fields.answer !== 'none' && answerLike.length + sentences.length > 0;

  notePicked(columns, drafts, ignored, log);
  const doubt = doubtAboutAnswers(file, answerLike);
  if (doubt === undefined) warnOfChoices(columns, fields, drafts, answerLike, log);
  warnOfMisspellings(drafts, fields, log);
  warnOfRefusalMarks({ unread, drafts, lists }, columns, log);
  warnOfFlags(unread, columns, log);
  warnOfCuts(rows, columns, log);
  const mayHoldPassages = hasAnswers || sentences.length > 0;
  explainAbsences(drafts, { found, fields, columns, mayHoldAnswers, mayHoldPassages });
  if (doubt !== undefined) {
    // The cases stay, since a pipeline needs none of their answers.
    for (const draft of drafts)
      Object.assign(draft, { answers: new Map(), whyAbsent: { ...draft.whyAbsent, answer: doubt } });
    return doubt;
  }
  if (hasAnswers && hasPassages) {
    // Results often repeat parts of the answer or of the passages, as citations or as a grader's spans.
    const judged = drafts.slice(0, SAMPLED_CASES).flatMap(judgedTexts).join('\n');
    const isRepeated = (path: string) =>
      unread
        .get(path)
        ?.slice(0, 10)
        .every((text) => judged.includes(text.trim()));
    const isReadAsMessages = (path: string) =>
      rows[0] instanceof TurnRow && MESSAGE_LISTS.some((list) => path.startsWith(`${list}[]`));
    const others = sentences.filter(
      (path) => !answerLike.includes(path) && !isRepeated(path) && !isReadAsMessages(path),
    );
    reportUnreadText(others, found, columns, log);
  }

  if (hasAnswers || fields.answer === 'none') return undefined;
  const instead = 'To have the built-in prompt answer instead, set variants: baseline.';
  if (mayHoldAnswers) {
    const request = askForColumns(found, fields, hasPassages ? ['answer'] : ['answer', 'passages'], columns);
    return `no answers were read, but a column may hold them. ${instead}\n${request}`;
  }
  const isFailedRun = drafts.some(({ error }) => error !== undefined);
  return isFailedRun ? `this file records errors and no answers. Record it again. ${instead}` : undefined;
}
