// input/messages.ts reads every provider's messages. These are the further ways in which people write turns by hand.
import { unpacked } from '../../input/literal.js';
import { firstText, readKnownPath } from '../../input/path.js';
import { type Mapping, toPlain, type Value } from '../../input/value.js';
import { readToolResults } from './passages.js';
import { namesFor } from './tools.js';

export const SPEAKER = ['role', 'speaker', 'from', 'sender', 'author'];
const SPEECH = ['content', 'text', 'value', 'message', 'utterance'];
const ASKED = [...namesFor('query'), 'user', 'human'];
const ANSWERED = [...namesFor('answer'), 'assistant', 'ai', 'bot', 'outputs.answer'];
const LABEL = /^[ \t]*(user|human|customer|assistant|ai|bot|agent|system):[ \t]*/im;

const textIn = (item: Mapping, names: readonly string[]) => firstText(item, names)?.[1];

const pair = (question: string, answer: string, more = {}) => [
  { role: 'user', content: question },
  { ...more, role: 'assistant', content: answer },
];

/** `User: ...` and `Assistant: ...`, each at the start of a line. */
function transcript(text: string): unknown[] {
  const [before, ...pieces] = text.split(LABEL);
  if (before?.trim() !== '') return [text];
  return pieces.flatMap((role, at) => (at % 2 === 0 ? { role, content: pieces[at + 1]?.trim() } : []));
}

function messagesOf(item: Value): unknown[] {
  if (typeof item === 'string') return transcript(item);
  if (Array.isArray(item)) {
    const [first, second] = item;
    const isPair = item.length === 2 && typeof first === 'string' && typeof second === 'string';
    return isPair && !LABEL.test(`${first}:`) ? pair(first, second) : [toPlain(item)];
  }
  if (item === null) return [];
  const json = toPlain(item) as object;
  const role = textIn(item, SPEAKER)?.trim();
  if (role === undefined) {
    const question = item.has('type') ? undefined : textIn(item, ASKED);
    const answer = question && textIn(item, ANSWERED);
    return question && answer ? pair(question, answer, json) : [json];
  }
  // ShareGPT's format has speakers of its own for a tool's call and its result.
  if (role === 'function_call')
    return [{ role: 'assistant', function_call: toPlain(unpacked(textIn(item, SPEECH) ?? '')) }];
  if (role === 'observation') return [{ role: 'tool', content: textIn(item, SPEECH) }];
  // DeepEval keeps what tools returned on the answer that used it.
  const value = readKnownPath(item, 'tools_called');
  const results = value ? readToolResults({ path: 'tools_called', value }) : [];
  const content = item.has('content') ? undefined : textIn(item, SPEECH);
  return [
    ...results.map(({ id, text }) => ({ role: 'tool', name: id, content: text })),
    { ...json, role, ...(content && { content }) },
  ];
}

/** A list of turns, or a cell that holds one, as messages. What is no turn stays in the list, for the caller to refuse. */
export function toMessages(value: Value): unknown[] {
  const list = unpacked(value);
  return (Array.isArray(list) ? list : [list]).flatMap(messagesOf);
}
