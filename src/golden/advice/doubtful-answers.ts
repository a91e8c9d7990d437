// Columns that have an answer's name and may hold something else. Judging those could pass any pull request.
import { unpacked } from '../../input/literal.js';
import type { Path } from '../../input/path.js';
import { isMapping } from '../../input/value.js';
import { RECORDED } from '../../model/case.js';
import { wordsOf } from '../shapes/names.js';
import type { FileAsRead } from './file-as-read.js';
import { askForColumns } from './lacking.js';
import { fieldsLine } from './unread.js';

const MODEL_OUTPUT = /(^| )(pred(ict(ion|ed))?|generat(ed|ion)|model|llm|rag|actual|response|output)( |$)/;
const HOLDS_TEXT = /^(answer|result|response|output(_text)?|content|text|message|choices)$/i;
/** What a chain or an API returns beside the answer. A structured answer, such as {answer, confidence}, has none. */
const BESIDE_TEXT = /context|source|documents|citations|^(input|query|question|usage|choices|additional_kwargs)$/i;

function isSavedReply(answer: string | undefined): boolean {
  const value = unpacked(answer ?? null);
  const keys = isMapping(value) ? [...value.keys()] : [];
  return keys.some((key) => HOLDS_TEXT.test(key)) && keys.some((key) => BESIDE_TEXT.test(key));
}

/** Why the answers that were read must not be judged until `fields` names them. `rivals` are named like answers too. */
export function doubtAboutAnswers(
  { drafts, columns, found, fields }: FileAsRead,
  rivals: readonly Path[],
): string | undefined {
  const [column] = columns.used.get('answer')?.keys() ?? [];
  if (column === undefined || columns.mapped.has('answer')) return undefined;
  if (drafts.some(({ answers, error }) => error === undefined && isSavedReply(answers.get(RECORDED)))) {
    return `"${column}" holds a whole reply, and not only its answer.\n${askForColumns(found, fields, ['answer'], columns)}`;
  }
  // Public data sets call their reference "answer", and results put the model's beside it.
  const differs = (path: Path) => found.get(path)?.join() !== found.get(column)?.join();
  const rival = rivals.find((path) => MODEL_OUTPUT.test(wordsOf(path)) && differs(path));
  if (rival === undefined || column !== 'answer' || columns.isMeant('answer')) return undefined;
  return (
    `both "${rival}" and "answer" could be the answer to judge. ` +
    `Choose in the config: ${fieldsLine('answer', rival)}, or ${fieldsLine('answer', column)}.`
  );
}
