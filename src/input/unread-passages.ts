// Passages in a reply or a row that stand under a name which is not read. Others must not stand in for them, since an
// answer could then pass although retrieval is broken.
import { areWithinAnswer } from './evidence.js';
import { type FoundPaths, isSentence } from './outline.js';
import { lastStep, type Path, simplified } from './path.js';

export const PASSAGES_NAME =
  /source|doc|context|chunks|passage|citation|reference|retriev|evidence|hits|matches|results/i;
const LABEL_NAME = /(title|name|query|question|prompt)$/i;
/** Other tools' names for passages, whatever they hold. */
const OTHER_TOOLS_NAME = /^(contexts|retrieved_contexts|retrieval_context|retrieved_passages)\b/;
const LIST_NAME =
  /^(retrie\w+|source|context|search|relevant)?((re)?sources|documents|docs|contexts?|chunks|passages|citations|references|evidence|hits|matches|nodes|results)$/;

/** The first path with sentences that are neither question nor answer, under a name such as `sources`. */
export function unreadPassagesIn(found: FoundPaths, answer: string, query: string): Path | undefined {
  const isOther = (text: string) => isSentence(text) && text !== query;
  return [...found].find(([path, texts]) => {
    if (OTHER_TOOLS_NAME.test(path)) return texts.length > 0;
    const isRepeatedAnswer = areWithinAnswer(texts, answer) && !/(text|content)$/i.test(path);
    return PASSAGES_NAME.test(path) && !LABEL_NAME.test(path) && texts.some(isOther) && !isRepeatedAnswer;
  })?.[0];
}

/** Whether the reply has an empty list such as `sources`, which says that nothing was retrieved. */
export const saysNothingRetrieved = (found: FoundPaths, valuesAt: (path: Path) => readonly unknown[]): boolean =>
  [...found].some(
    ([path, texts]) =>
      texts.length === 0 &&
      LIST_NAME.test(simplified(lastStep(path))) &&
      valuesAt(path).some((value) => Array.isArray(value) && value.length === 0),
  );
