// Finds the messages, the question and the answer in whatever a span recorded as its input and output.

import { withoutReasoning } from '../input/answer.js';
import { decoded } from '../input/literal.js';
import { isMessage, messageParts } from '../input/message-parts.js';
import { type Exchange, exchangesIn, isMessageList } from '../input/messages.js';
import {
  asFields,
  asList,
  type Fields,
  firstFilledText,
  firstOf,
  firstValue,
  isCut,
  isFields,
  isHidden,
  isUnprinted,
} from '../input/plain.js';

/** In the order of trust. Decorators log a function's arguments under the last five. */
const QUESTION_KEYS = [
  ...['question', 'query', 'user_question', 'user_input', 'user_query', 'user_message', 'user_prompt'],
  ...['userQuestion', 'userInput', 'userQuery', 'userMessage', 'messages', 'contents', 'new_message'],
  ...['query_str', 'query_text', 'str_or_query_bundle', 'message', 'input', 'prompt', 'prompts', 'q', 'text', 'task'],
  ...['inputs', 'kwargs', 'args', 'request', 'body'],
];
const ANSWER_KEYS = [
  ...['answer', 'final_answer', 'generation', 'response', 'messages', 'output', 'outputs', 'output_text'],
  ...['completion', 'reply', 'result', 'text', 'content', 'message'],
];
export const SYSTEM_KEYS = ['system', 'instructions', 'system_instruction', 'systemInstruction'];
const HISTORY_KEYS = ['chat_history', 'history', 'chatHistory'];
/** What an app's code printed, and nobody wrote. Each looks at a bounded start and an end, so a long text costs little. */
const RAW = [
  // The fields of a LangChain message, or of another Pydantic model.
  /^(?:content=['"]|\w{1,50}=(['"]).{0,2000}\1(?:$| \w{1,50}=))/s,
  // A Python object, which the log may have shortened.
  /^[A-Z][a-z]\w{1,50}\(\w{1,50}=.*(?:\)|\.{3})$/s,
  // The events of a stream.
  /^(?:event: \w{1,50}\n)?data: [{"]/,
];
/** LlamaIndex prints a message with its role. */
const PRINTED_ROLE = /^\s*assistant:\s*/;
const FENCED_JSON = /^\s*```json\n(.*)\n```\s*$/s;

const isReadable = (text: string): boolean =>
  !isHidden(text) && !isCut(text) && !isUnprinted(text) && !RAW.some((raw) => raw.test(text));
const readable = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() !== '' && isReadable(value) ? value : undefined;

/** LangChain logs a batch of one conversation. */
function opened(given: unknown): unknown {
  const value = decoded(given);
  return Array.isArray(value) && value.length === 1 && Array.isArray(value[0]) ? value[0] : value;
}

function withSystem(fields: Fields, messages: unknown[]): unknown[] {
  const system = decoded(firstValue(fields, SYSTEM_KEYS) ?? firstValue(asFields(fields.config), SYSTEM_KEYS));
  const history = decoded(firstValue(fields, HISTORY_KEYS));
  return [
    ...(system ? [{ role: 'system', content: asFields(system).parts ?? system }] : []),
    ...(isMessageList(history) ? history : []),
    ...messages,
  ];
}

/** OpenLLMetry logs the whole input of the Responses API as the text of one message. */
function unfolded(message: unknown): unknown[] {
  const inner = decoded(textsIn([message], ['user'])[0]);
  return isMessageList(inner) ? inner : [message];
}

/** A session's or a user's id often comes before the question among a function's arguments. */
const isWord = (value: unknown): boolean => typeof value === 'string' && /^[\w.:@-]+$/.test(value);
const isQuestion = (value: unknown): boolean => typeof value === 'string' && /[?？]\s*$/.test(value.slice(-5));

/**
 * An input as a list of messages that ends with the question. An object's only value is taken for the question,
 * whatever its key, unless the object holds the options of a call.
 */
export function messagesIn(input: unknown, isOptions = false): unknown[] | undefined {
  const value = opened(input);
  if (isMessageList(value)) return value.flatMap(unfolded);
  if (Array.isArray(value))
    return firstOf([...value.filter(isQuestion), ...value.filter((each) => !isWord(each)), ...value], messagesIn);
  if (!isFields(value)) return readable(value) === undefined ? undefined : [{ role: 'user', content: value }];
  if (isMessage(value)) return [value];
  const keys = Object.keys(value);
  const found = firstOf(QUESTION_KEYS, (key) => messagesIn(value[key], key === 'kwargs'));
  const only =
    !isOptions && keys.length === 1 && !/id$/i.test(keys[0] ?? '') && !HISTORY_KEYS.includes(keys[0] ?? '')
      ? readable(Object.values(value)[0])
      : undefined;
  const messages = found ?? (only === undefined ? undefined : [{ role: 'user', content: only }]);
  return messages && withSystem(value, messages);
}

/** An output as the messages that were added to the conversation, or as the whole conversation. */
export function repliesIn(output: unknown): unknown[] | undefined {
  const value = opened(output);
  if (isMessageList(value) || asList(value).some(isMessage)) return asList(value);
  if (Array.isArray(value)) {
    // A stream is logged as its pieces, and Anthropic's reply as its blocks.
    const isContent =
      value.length > 0 && value.every((item) => typeof item === 'string' || asFields(item).type === 'text');
    return isContent ? [{ role: 'assistant', content: value }] : undefined;
  }
  if (!isFields(value)) return readable(value) === undefined ? undefined : [{ role: 'assistant', content: value }];
  if (isMessage(value)) return [value];
  const [choice] = asList(opened(firstValue(value, ['choices', 'generations', 'candidates'])));
  if (choice !== undefined) return repliesIn(asFields(choice).message) ?? repliesIn(choice);
  return firstOf(ANSWER_KEYS, (key) => repliesIn(value[key]));
}

/** What was said after the last tool call. Undefined when that is nothing, or is data without an answer in it. */
export function answerIn(output: unknown): string | undefined {
  const said = exchangesIn([{ role: 'user', content: '?' }, ...(repliesIn(output) ?? [])]).at(-1)?.answer;
  const answer = said && withoutReasoning(said.replace(PRINTED_ROLE, ''));
  const fenced = firstFilledText(asFields(decoded(FENCED_JSON.exec(answer ?? '')?.[1])), [
    'answer',
    'final_answer',
    'response',
  ]);
  const structured = decoded(answer);
  if (isFields(structured)) return readable(firstFilledText(structured, ANSWER_KEYS));
  return Array.isArray(structured) ? undefined : readable(fenced ?? answer);
}

export const callsTool = (output: unknown): boolean =>
  (repliesIn(output) ?? []).flatMap((message) => messageParts(message)).at(-1)?.kind === 'call';

export const toolsCalledIn = (output: unknown): (string | undefined)[] =>
  (repliesIn(output) ?? [])
    .flatMap((message) => messageParts(message))
    .flatMap((part) => (part.kind === 'call' ? [part.name] : []));

/** The text of the messages with one of these roles. */
export function textsIn(messages: readonly unknown[], roles: readonly string[]): string[] {
  return messages
    .flatMap((message) => messageParts(message))
    .flatMap((part) => (part.kind === 'text' && roles.includes(part.role) && !isHidden(part.text) ? part.text : []));
}

/** The last exchange of the conversation that a span was given and added to. */
export function exchangeIn({ input, output }: { input: unknown; output: unknown }): Exchange | undefined {
  const replies = repliesIn(output) ?? [];
  const isWhole = textsIn(replies, ['user']).length > 0;
  const exchange = exchangesIn(isWhole ? replies : [...(messagesIn(input) ?? []), ...replies]).at(-1);
  return exchange !== undefined && isHidden(exchange.query) ? undefined : exchange;
}
