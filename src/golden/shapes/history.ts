import { InputFault } from '../../input/fault.js';
import { unpacked } from '../../input/literal.js';
import { isMessage } from '../../input/message-parts.js';
import { exchangesIn } from '../../input/messages.js';
import { isMapping, type Mapping, type Value } from '../../input/value.js';
import { passageIdAt, type Turn } from '../../model/case.js';
import { toMessages } from './messages.js';
import { MESSAGE_PASSAGE_KEYS } from './passage-keys.js';
import { type PassageRules, readPassages } from './passages.js';
import type { Picked } from './picked.js';

const ROLES: readonly Turn['role'][] = ['user', 'assistant', 'system'];
const OWN_KEYS = ['role', 'content', 'passages'];
/** Put after the messages as one more question, so that all of them are its history. */
const NEXT_QUESTION = '\u2404';

export const hasRoles = (value: Value): boolean =>
  Array.isArray(value) && value.some((item) => isMapping(item) && item.has('role') && item.has('content'));

const isOwnTurn = (item: Value): item is Mapping =>
  isMapping(item) &&
  [...item.keys()].every((key) => OWN_KEYS.includes(key)) &&
  ROLES.some((role) => role === item.get('role')) &&
  typeof item.get('content') === 'string';

function ownTurn(item: Mapping, index: number, path: string, rules: PassageRules): Turn {
  const value = item.get('passages');
  const passages = value && readPassages({ path, value }, rules, (at) => `T${index + 1}-${passageIdAt(at)}`);
  return {
    role: item.get('role') as Turn['role'],
    content: String(item.get('content')),
    ...(passages && { passages }),
  };
}

function turnsIn({ path, value }: Picked): Turn[] {
  const messages = toMessages(value);
  const stray = messages.findIndex((message) => !isMessage(message));
  if (stray !== -1) {
    const what = Array.isArray(unpacked(value))
      ? `turn ${stray + 1} of "${path}" is not a turn`
      : `"${path}" is no list of turns`;
    throw new InputFault(`${what}. Write each as {role: user or assistant, content: text}.`);
  }
  const next = exchangesIn([...messages, { role: 'user', content: NEXT_QUESTION }], MESSAGE_PASSAGE_KEYS).at(-1);
  const turns = next?.history ?? [];
  const unanswered = next?.query.replace(NEXT_QUESTION, '').trim();
  if (unanswered) turns.push({ role: 'user', content: unanswered });
  const last = turns.at(-1);
  if (last && next?.passages) last.passages = [...(last.passages ?? []), ...next.passages];
  return turns;
}

/** The turns before `query`. Many logs end their history with the question itself, and some with its answer. */
export function readHistory(picked: Picked, query: string, answer: string | undefined, rules: PassageRules): Turn[] {
  const items = unpacked(picked.value);
  const isOwn = Array.isArray(items) && items.every(isOwnTurn);
  const turns = isOwn ? items.map((item, index) => ownTurn(item, index, picked.path, rules)) : turnsIn(picked);
  const says = (turn: Turn | undefined, role: Turn['role'], text: string | undefined) =>
    turn?.role === role && turn.content.trim() === text?.trim() && !turn.passages?.length;
  if (says(turns.at(-1), 'user', query)) return turns.slice(0, -1);
  return says(turns.at(-2), 'user', query) && says(turns.at(-1), 'assistant', answer) ? turns.slice(0, -2) : turns;
}
