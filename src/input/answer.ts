// An answer is only what the user was meant to read. Reasoning models write their thoughts into the same text.

import { parseJson } from '../io/decode.js';
import { unpacked } from './literal.js';
import { isMapping, type Value } from './value.js';

/** How each family of models opens and closes its reasoning. */
const BLOCKS: readonly (readonly [open: string, close: string])[] = [
  ...['think', 'thinking', 'thought', 'reasoning', 'scratchpad', 'seed:think'].map(
    (tag) => [`<${tag}>`, `</${tag}>`] as const,
  ),
  ['[THINK]', '[/THINK]'],
  ['◁think▷', '◁/think▷'],
  ['<|begin_of_thought|>', '<|end_of_thought|>'],
  ['<|channel|>analysis<|message|>', '<|channel|>final<|message|>'],
  ['<details type="reasoning"', '</details>'],
];
const CLOSERS = new Map(BLOCKS.map(([open, close]) => [open.toLowerCase(), close]));

const escaped = (text: string): string => text.replace(/[|[\]]/g, '\\$&');
/** A code fence, or an opening mark at the start of a line or a sentence. Within a sentence, a tag is being talked about. */
const FENCE_OR_OPENING = new RegExp(
  `\`\`\`|(?<=^[ \\t]{0,8}|[.!?。>] ?)(?:${BLOCKS.map(([open]) => escaped(open)).join('|')})`,
  'gim',
);
/** Some chat templates put the opening tag into the prompt, so that the answer has only the closing one. */
const LONE_CLOSING = /(?<=^|[.!?。] ?)<\/think>|<\/think>(?=[ \t]*$)/m;
/** A ReAct agent's steps, up to its answer. */
const AGENT_STEPS = /^\s*Thought:.*\n(?:Final )?Answer:/s;
const ANSWER_TAGS = /^<answer>(.*)<\/answer>$|^<\|begin_of_solution\|>(.*)<\|end_of_solution\|>$|^(.*)<\|return\|>$/s;

function withoutBlocks(text: string): string {
  const marks = new RegExp(FENCE_OR_OPENING);
  let [kept, from, isInCode] = ['', 0, false];
  for (let mark = marks.exec(text); mark !== null; mark = marks.exec(text)) {
    const closer = CLOSERS.get(mark[0].toLowerCase());
    if (closer === undefined) isInCode = !isInCode;
    if (closer === undefined || isInCode) continue;
    const closing = new RegExp(escaped(closer), 'gi');
    closing.lastIndex = marks.lastIndex;
    const isClosed = closing.test(text);
    // A model that ran out of tokens while it thought gave no answer. After an answer, an open tag may be its text.
    if (!isClosed && (kept + text.slice(from, mark.index)).trim() !== '') break;
    kept += `${text.slice(from, mark.index).trimEnd()}\n\n`;
    from = marks.lastIndex = isClosed ? closing.lastIndex : text.length;
    from += text.slice(from, from + 100).search(/\S|$/);
  }
  return kept + text.slice(from);
}

function afterLoneClosing(text: string): string {
  const closing = LONE_CLOSING.exec(text);
  const before = text.slice(0, closing?.index);
  const isInCode = before.split('```').length % 2 === 0;
  return closing === null || isInCode || before.includes('<think>')
    ? text
    : text.slice(before.length + closing[0].length);
}

/** A model that is run without a server decodes its chat template too: the prompt, up to its own turn, and an end mark. */
const TEMPLATE_PROMPT =
  /^\s*(?:<s>|\[INST\]|<\|\w+\|>|<bos>|<start_of_turn>).*(?:\[\/INST\]|<\|im_start\|>assistant|assistant<\|end_header_id\|>|<\|assistant\|>|<start_of_turn>model)/s;
const END_MARKS =
  /(?:(?:<\|(?:im_end|eot_id|end|endoftext|end_of_text)\|>|<end_of_turn>|<eos>|(?<!<s>.{0,300})<\/s>)\s{0,3}){1,4}$/;

/** The answer without its reasoning, which is '' when there was nothing else. Any other text comes back as it is. */
export function withoutReasoning(text: string): string {
  const answer = withoutBlocks(afterLoneClosing(text.replace(TEMPLATE_PROMPT, '').replace(END_MARKS, ''))).replace(
    AGENT_STEPS,
    '',
  );
  return answer === text ? text : answer.trim().replace(ANSWER_TAGS, '$1$2$3').trim();
}

/** What Python and JavaScript print for an object, a stream that was never read, or a LangChain message. */
const PRINTED_OBJECT =
  /^(?:<[\w. ]{1,200} at 0x[\da-f]+>$|\[object \w+\]$|(?:AIMessage\()?content=['"].*\badditional_kwargs=)/s;
const QUESTION_LABEL = /(?:question|query|user|human)\W{0,5}$/i;
const SHORTEST_ECHO = 30;

/** Text generation in Transformers returns the prompt with the answer, and the passages in it would support themselves. */
function holdsPrompt(answer: string, query: string, passages: readonly string[]): boolean {
  const at = answer.indexOf(query.trim());
  const before = answer.slice(0, Math.max(at, 0));
  const isLabelled = QUESTION_LABEL.test(before.slice(-20));
  return isLabelled && passages.some((text) => text.length >= SHORTEST_ECHO && before.includes(text.trim()));
}

/** What stands in the answer's place by a mistake in the user's code, and how to correct that. */
export function mistakenAnswer(answer: string, query: string, passages: readonly string[]): string | undefined {
  if (PRINTED_OBJECT.test(answer))
    return "a printed object, and not its text. Give the text, such as a message's content.";
  return holdsPrompt(answer, query, passages)
    ? 'the prompt with its passages. Give only what the model added.'
    : undefined;
}

const HOLDS_TEXT = /^(answer|result|response|output(_text)?|content|text|message|choices)$/i;
/** What a chain or an API returns beside the answer. A structured answer, such as {answer, confidence}, has none. */
const BESIDE_TEXT = /context|source|documents|citations|^(input|query|question|usage|choices|additional_kwargs)$/i;

/** An item of a message's content, or of what Transformers returns. */
const isBlock = (item: Value): boolean =>
  isMapping(item) &&
  (item.has('generated_text') || /^(text|output_text|thinking|reasoning)$/.test(String(item.get('type'))));

/** Whether a text is a whole reply as JSON, and not only its answer. */
export function isSavedReply(answer: string | undefined): boolean {
  const value = unpacked(answer ?? null);
  if (Array.isArray(value)) return value.length > 0 && value.every(isBlock);
  const keys = isMapping(value) ? [...value.keys()] : [];
  return keys.some((key) => HOLDS_TEXT.test(key)) && keys.some((key) => BESIDE_TEXT.test(key));
}

/** Some tools store text as JSON, so that its line breaks and accents are escapes. */
export function withoutJsonQuotes(text: string): string {
  const inner = text.startsWith('"') && text.includes('\\') ? parseJson(text) : undefined;
  return typeof inner === 'string' ? inner : text;
}
