// Many apps paste what they retrieved into the prompt and record nothing else. It is read only where the prompt marks it.
import type { LoggedPassage } from '../../input/documents.js';

const NAMES =
  '(?:(?:retrieved|relevant|reference)[ _-])?(?:context|documents?|docs?|sources?|passages?|excerpts?|search[ _-]results|knowledge(?:[ _-]base)?)';
const OPENING_TAG = new RegExp(`<(${NAMES})(?: [^<>]{0,300})?>`, 'gi');
const HEADING = new RegExp(
  `^[ \\t]{0,20}(?:#{1,4} *${NAMES}:?[ \\t]*$|\\**${NAMES}\\**:\\**|Context information is below\\.)`,
  'im',
);
const QUESTION_LABEL =
  /^[ \t]{0,20}(?:#{1,4} *(?:user )?(?:question|query):?|\**(?:user )?(?:question|query)\**:\**)/gim;
const ANSWER_LABEL = /\n[ \t]{0,20}(?:helpful )?answer:\s*$/i;

export interface SplitPrompt {
  context: LoggedPassage[];
  /** The prompt without its context: the question, when a user's message had both. */
  rest: string;
}

function splitAtTags(text: string): SplitPrompt {
  const context: LoggedPassage[] = [];
  const unclosed = new Set<string>();
  let [rest, from] = ['', 0];
  for (const { 0: tag, 1: name = '', index } of text.matchAll(OPENING_TAG)) {
    if (index < from || unclosed.has(name)) continue;
    const end = text.indexOf(`</${name}>`, index);
    if (end < 0) unclosed.add(name);
    // Instructions mention the tags too, as in "answer from the <context> below".
    if (end < 0 || text.slice(index + tag.length, end).includes(`<${name}>`)) continue;
    const inner = text.slice(index + tag.length, end);
    const nested = splitAtTags(inner);
    const id = /\b(?:id|source)="([^"]+)"/.exec(tag)?.[1];
    context.push(
      ...(nested.context.length > 0 && nested.rest.trim() === '' ? nested.context : [{ id, text: inner.trim() }]),
    );
    rest += text.slice(from, index);
    from = end + name.length + 3;
  }
  return { context, rest: rest + text.slice(from) };
}

function splitAtHeading(text: string): SplitPrompt {
  const heading = HEADING.exec(text);
  if (heading === null) return { context: [], rest: text };
  const start = heading.index + heading[0].length;
  // The last label, as the documents may be questions and answers themselves. A question can also come first.
  const isAsked = text.slice(0, heading.index).search(QUESTION_LABEL) >= 0;
  const end =
    (isAsked ? undefined : [...text.matchAll(QUESTION_LABEL)].findLast(({ index }) => index > start)?.index) ??
    text.length;
  const context = text.slice(start, end).replace(ANSWER_LABEL, '').trim();
  return { context: [{ text: context }], rest: text.slice(0, heading.index) + text.slice(end) };
}

export function splitPrompt(text: string): SplitPrompt {
  const tagged = splitAtTags(text);
  const { context, rest } = tagged.context.length > 0 ? tagged : splitAtHeading(text);
  if (context.length === 0) return { context, rest: text };
  const label = [...rest.matchAll(QUESTION_LABEL)].at(-1);
  const question = label === undefined ? rest : rest.slice(label.index + label[0].length);
  const inTags = /<(question|query)>([^<]*)<\/\1>/.exec(question)?.[2];
  return { context, rest: (inTags ?? question.replace(ANSWER_LABEL, '')).trim() };
}

/** People type "Context: I am travelling". Retrieved documents are longer, or stand on lines of their own. */
const LONGEST_TYPED_CONTEXT = 300;
const SPEAKS_OF_CONTEXT = new RegExp(`\\b${NAMES}\\b`, 'i');

/** Whether a user's message is laid out as an app lays out a prompt, with its context set apart from a question. */
export function isTemplate(text: string, systemPrompt: string): boolean {
  if (splitAtTags(text).context.length > 0) return true;
  const heading = HEADING.exec(text);
  const { context, rest } = splitPrompt(text);
  if (heading === null || rest === '') return false;
  const [before, after] = [text.slice(0, heading.index), text.slice(heading.index + heading[0].length)];
  const isBlock = /^[ \t]*\n/.test(after) || (context[0]?.text?.length ?? 0) > LONGEST_TYPED_CONTEXT;
  const isInstructed = SPEAKS_OF_CONTEXT.test(before) || ANSWER_LABEL.test(text);
  const hasLabel = text.search(QUESTION_LABEL) >= 0;
  return hasLabel ? isBlock || isInstructed : isBlock && (isInstructed || SPEAKS_OF_CONTEXT.test(systemPrompt));
}
