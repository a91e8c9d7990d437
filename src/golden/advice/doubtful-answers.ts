// Columns that have an answer's name and may hold something else. Judging those could pass any pull request.

import { isSavedReply } from '../../input/answer.js';
import type { CasePart } from '../../input/outline.js';
import type { Path } from '../../input/path.js';
import { RECORDED } from '../../model/case.js';
import { wordsOf } from '../shapes/names.js';
import type { FieldMap } from '../shapes/tools.js';
import type { FileAsRead } from './file-as-read.js';
import { askForColumns } from './lacking.js';

const MODEL_OUTPUT = /(^| )(pred(ict(ion|ed))?|generat(ed|ion)|llm|actual|model|rag)( |$)/;
/** In faithgate's own shape, where `answer` is documented as the one to judge, these leave it so. */
const PERHAPS_MODEL_OUTPUT = /(^| )(response|output)( |$)/;

/** Why the answers that were read must not be judged until `fields` names them. `rivals` are named like answers too. */
export function doubtAboutAnswers(
  { drafts, columns, found, fields }: FileAsRead,
  rivals: readonly Path[],
): string | undefined {
  const [column] = columns.used.get('answer')?.keys() ?? [];
  if (column === undefined || columns.mapped.has('answer')) return undefined;
  const lacking: CasePart[] = drafts.some(({ passages }) => passages) ? [] : ['passages'];
  const ask = (more: FieldMap, ...parts: CasePart[]) =>
    askForColumns(found, { ...fields, ...more }, [...parts, ...lacking], columns);
  if (drafts.some(({ answers, error }) => error === undefined && isSavedReply(answers.get(RECORDED)))) {
    return `"${column}" holds a whole reply, and not only its answer.\n${ask({}, 'answer')}`;
  }
  // Public data sets call their reference "answer", and results put the model's beside it.
  const differs = (path: Path) => found.get(path)?.join() !== found.get(column)?.join();
  const isModels = (name: string) =>
    MODEL_OUTPUT.test(name) || (!columns.isMeant('answer') && PERHAPS_MODEL_OUTPUT.test(name));
  const rival = rivals.find((path) => isModels(wordsOf(path)) && differs(path));
  if (rival === undefined || column !== 'answer') return undefined;
  return `both "${rival}" and "answer" could be the answer to judge. If it is "answer", name that instead.\n${ask({ answer: rival })}`;
}
