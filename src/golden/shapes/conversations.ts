import { InputFault } from '../../input/fault.js';
import type { FileLog } from '../../input/file-log.js';
import { LIMITS } from '../../input/limits.js';
import { unpacked } from '../../input/literal.js';
import { isMessage } from '../../input/message-parts.js';
import { type Exchange, exchangesIn } from '../../input/messages.js';
import { firstStep, keysIn, type Path, readKnownPath, simplified } from '../../input/path.js';
import { isBlank, isMapping, isPlaceholder, Mapping, toJson, toPlain, type Value } from '../../input/value.js';
import { count, excerpt } from '../../text/wording.js';
import { columnOf } from './conditions.js';
import { SPEAKER, toMessages } from './messages.js';
import { MESSAGE_PASSAGE_KEYS } from './passage-keys.js';
import { type FieldMap, MESSAGE_LISTS, namesFor, type Role, TURN_LISTS } from './tools.js';

/** A row that stands for one answer in a conversation. */
export class TurnRow extends Mapping {
  /** The turn before, where each turn was written like a case of its own. */
  previous?: TurnRow;
  /** The question, answer and evidence, where the conversation was written as messages. */
  exchange?: Exchange;
  /** The row has a query of its own, and its messages only add what its columns lack. */
  isWhole?: boolean;
  /** The row that holds the whole conversation. */
  whole?: Mapping;
}

/** Beside a list of messages, these speak of its last answer alone. */
const OF_THE_LAST = [
  ...['answer', 'answers', 'error', 'answerable', 'label', 'tool_results'],
  ...['expected_passages', 'expected_facts', 'reference'],
] as const satisfies readonly Role[];

/** Whether a value is a list of messages, going by its first few. */
export function isMessages(value: Value | undefined): value is Value[] {
  const [first] = Array.isArray(value) ? value : [];
  if (!Array.isArray(value) || !(isMapping(first) || typeof first?.[0] === 'string')) return false;
  return toMessages(value.slice(0, isMapping(first) && first.has('role') ? 3 : 1)).some(isMessage);
}

export const isConversation = (row: Mapping): boolean =>
  [...MESSAGE_LISTS, ...namesFor('query')].some((path) => isMessages(readKnownPath(row, path)));

/** Makes a row of each answer in the rows that hold a whole conversation. */
export class ConversationSplitter {
  readonly #fields: FieldMap;
  readonly #log: FileLog;
  #keys = new Set<string>();
  readonly #present = new Map<string, Path[]>();

  constructor(fields: FieldMap, log: FileLog) {
    this.#fields = fields;
    this.#log = log;
  }

  split(rows: readonly Mapping[]): Mapping[] {
    this.#keys = new Set(keysIn(rows).map(firstStep));
    if (!this.#mayHoldTurns(rows)) return [...rows];
    const split = rows.flatMap(
      (row) => this.#log.attempt(row.line, () => this.#turns(row) ?? this.#answers(row)) ?? [],
    );
    // In a file that records evidence, a turn that shows none had none. In one that never does, it is missing.
    const turns = split.filter((row) => row instanceof TurnRow);
    if (!turns.some(({ exchange }) => exchange?.passages)) return split;
    for (const turn of turns) {
      if (turn.exchange) turn.exchange.passages ??= [];
      // Beside DeepEval's turns, `context` is the reference for the whole conversation.
      if (turn.whole?.has('turns') && this.#fields.passages === undefined) turn.delete('context');
    }
    return split;
  }

  /** In most files the queries and answers are plain text, and no column is named like a list of turns. */
  #mayHoldTurns(rows: readonly Mapping[]): boolean {
    if (this.#names('messages').length > 0 || TURN_LISTS.some((name) => this.#keys.has(firstStep(name)))) return true;
    return [...this.#names('query'), ...this.#names('answer')].some((path) =>
      rows.some((row) => typeof unpacked(readKnownPath(row, path) ?? '') !== 'string'),
    );
  }

  /** Those of a role's columns that this file may have. */
  #names(role: Role | 'messages'): Path[] {
    const mapped = role === 'messages' ? undefined : this.#fields[role];
    const names =
      this.#present.get(role) ??
      [...(mapped ? [columnOf(mapped)] : []), ...(role === 'messages' ? MESSAGE_LISTS : namesFor(role))].filter(
        (path) => this.#keys.has(firstStep(path)),
      );
    this.#present.set(role, names);
    return names;
  }

  #find(row: Mapping, names: readonly Path[]): [Path, Value] | [] {
    for (const path of names) {
      const value = readKnownPath(row, path) ?? null;
      if (!isBlank(value)) return [path, unpacked(value)];
    }
    return [];
  }

  /** Bedrock and older DeepEval write each turn like a case, and what the turns share beside them. */
  #turns(row: Mapping): Mapping[] | undefined {
    const key = TURN_LISTS.find((name) => Array.isArray(row.get(name)));
    const listed = key && row.get(key);
    if (!Array.isArray(listed) || listed.length === 0) return undefined;
    const turns = listed.filter(isMapping);
    const asks = (turn: Mapping) => this.#find(turn, [this.#fields.query ?? 'query', ...namesFor('query')]).length > 0;
    if (key !== TURN_LISTS[0] && (asks(row) || !turns.some(asks))) return undefined;
    if (turns.length < listed.length)
      throw new InputFault(`"${key}" holds something that is no turn. Write each as an object.`);
    checkLength(turns.length);
    const shared = [...row].filter(([name]) => name !== key);
    let previous: TurnRow | undefined;
    return turns.map((turn, index) => {
      previous = Object.assign(new TurnRow(turn.line, [...shared, ...turn]), { previous });
      return turns.length > 1 && !turn.has('id') ? numbered(previous, index) : previous;
    });
  }

  #answers(row: Mapping): Mapping[] {
    const [queryPath, query] = this.#find(row, this.#names('query'));
    // Azure keeps the agent's side of the last turn, its tool calls included, as a second list.
    const [answerPath, answer] = this.#find(row, this.#names('answer'));
    const reply = answer === undefined ? [] : this.#reply(answer);
    const asked = typeof query === 'string' && reply.length > 0 ? [['user', query]] : query;
    const [path, listed] = isMessages(asked) ? [queryPath, asked] : this.#find(row, this.#names('messages'));
    if (path === undefined || !isMessages(listed)) return [row];
    const exchanges = exchangesIn(
      [...this.#preamble(row, path), ...toMessages(listed), ...reply],
      MESSAGE_PASSAGE_KEYS,
    );
    if (exchanges.length === 0 && typeof asked === 'string') return [row];
    if (exchanges.length === 0) throw new InputFault(`"${path}" has no message from the user. Add the question.`);
    if (exchanges.some(({ hasUnreadEvidence }) => hasUnreadEvidence)) {
      const message =
        'the model was shown a PDF, an image or a result with no text here. Claims that rest on it will be unsupported.';
      this.#log.warnOnce('unread evidence', `${message} Add its text to the turn as "passages".`, row.line);
    }
    const spent = [path, ...(reply.length > 0 && answerPath ? [answerPath] : [])];
    const rest = without(row, this.#isMappedWithin(path) ? spent.slice(1) : spent);
    if (typeof asked === 'string') {
      // The row names its question, so it is one case. The messages are that question's history.
      const exchange = exchanges.findLast((each) => each.query.trim() === asked.trim());
      if (exchange) return [Object.assign(new TurnRow(row.line, row), { exchange, isWhole: true })];
      return [this.#names('history').length > 0 ? row : new Mapping(row.line, [...row, ['history', listed]])];
    }
    checkRoles(listed, path);
    const hasAnswer = answer !== undefined && reply.length === 0;
    const cases = this.#casesAmong(exchanges, hasAnswer, row.line);
    checkLength(cases.length);
    const earlier = without(
      rest,
      OF_THE_LAST.flatMap((role) => this.#names(role)),
    );
    return cases.map((exchange, index) => {
      const columns = index === cases.length - 1 ? rest : earlier;
      const turn = Object.assign(new TurnRow(row.line, columns), { exchange, whole: row });
      // Where `fields` names the list of messages, the question and the answer take its place.
      turn.set(queryPath !== undefined && queryPath === this.#fields.query ? queryPath : 'query', exchange.query);
      if (answerPath && answerPath === this.#fields.answer && !hasAnswer) turn.set(answerPath, exchange.answer ?? null);
      return cases.length > 1 ? numbered(turn, exchanges.indexOf(exchange)) : turn;
    });
  }

  /** As in `passages: messages.0.content`, for an app that puts its passages into the system prompt. */
  #isMappedWithin(path: Path): boolean {
    return Object.values(this.#fields).some((mapped) => isWithin(mapped, path));
  }

  /** Messages that end on a question set the scene for it, unless the earlier answers come with their own evidence. */
  #casesAmong(exchanges: Exchange[], hasAnswer: boolean, line: number): Exchange[] {
    const last = exchanges.at(-1);
    if (last === undefined || last.answer !== undefined) return exchanges;
    const answered = exchanges.slice(0, -1);
    if (!answered.some(({ passages }) => passages !== undefined)) return [last];
    if (hasAnswer) return exchanges;
    const message =
      'this conversation ends on a message with no answer, which is left out. To have it asked, write it as a case with a "query" and a "history".';
    this.#log.warnOnce('open question', message, line);
    return answered;
  }

  /** Anthropic's system prompt and Azure's context for a whole conversation stand beside the messages. */
  #preamble(row: Mapping, path: Path): unknown[] {
    const beside = (name: string) => toPlain(readKnownPath(row, path.replace(/[^.]+$/, name)) ?? null);
    return [
      { role: 'system', content: beside('system'), context: path.includes('conversation.') ? beside('context') : null },
    ];
  }

  #reply(answer: Value): unknown[] {
    const choice = isMapping(answer) ? readKnownPath(answer, 'choices.0.message') : undefined;
    const messages = Array.isArray(answer) ? answer : [choice ?? answer];
    // An answer may itself be a list of pairs, or of questions with their answers.
    const hasRoles = messages.every((each) => isMapping(each) && (each.has('role') || each.has('type')));
    return hasRoles && isMessages(messages) ? toMessages(messages) : [];
  }
}

/** A message of an unknown role would be dropped, and it may be a question or an answer. */
function checkRoles(messages: readonly Value[], path: Path): void {
  const index = messages.findIndex(
    (each) => isMapping(each) && SPEAKER.some((key) => each.has(key)) && !toMessages([each]).every(isMessage),
  );
  const stray = messages[index];
  if (!isMapping(stray)) return;
  const role = excerpt(toJson(SPEAKER.map((key) => stray.get(key)).find(Boolean) ?? null), 40);
  throw new InputFault(
    `message ${index + 1} of "${path}" has the role ${role}. Write user, assistant, system or tool.`,
  );
}

function checkLength(answers: number): void {
  if (answers <= LIMITS.exchanges) return;
  throw new InputFault(
    `this conversation has ${count(answers, 'answer')}, over the limit of ${count(LIMITS.exchanges, 'answer')}. ` +
      'Each is judged with all the turns before it, so split the conversation.',
  );
}

const isWithin = (path: Path, outer: string): boolean =>
  ['.', '['].some((mark) => simplified(path).startsWith(simplified(outer) + mark));

/** The row without these columns, wherever they are nested. */
function without(row: Mapping, paths: readonly Path[]): Mapping {
  const kept = [...row].flatMap(([key, value]): [string, Value][] => {
    if (paths.some((path) => simplified(path) === simplified(key))) return [];
    const inner = paths
      .filter((path) => isWithin(path, key))
      .map((path) => simplified(path).slice(simplified(key).length + 1));
    if (inner.length === 0) return [[key, value]];
    return isMapping(value) ? [[key, without(value, inner)]] : [];
  });
  return new Mapping(row.line, kept);
}

function numbered(turn: TurnRow, index: number): TurnRow {
  const id = turn.get('id');
  return isPlaceholder(id) ? turn : turn.set('id', `${id}-${index + 1}`);
}
