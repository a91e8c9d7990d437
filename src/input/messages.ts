// A list of messages, as the questions and answers in it.

import type { Passage, Turn } from '../model/case.js';
import { isEcho, type LoggedPassage, toolEvidence, toPassages } from './documents.js';
import { decoded } from './literal.js';
import { isMessage, type MessagePart, messageParts } from './message-parts.js';
import { PASSAGE_KEYS } from './passage.js';
import { asFields, asList } from './plain.js';

export interface Exchange {
  query: string;
  history: Turn[];
  /** Undefined when this turn shows no evidence, which differs from a search that found nothing. */
  passages: Passage[] | undefined;
  /** Undefined when the conversation ends before the question is answered. */
  answer: string | undefined;
  /** By now the model had seen something that has no text in the log, such as a PDF or an image. */
  hasUnreadEvidence: boolean;
  /** In this turn the model called more tools than the log has results for. */
  lacksResult: boolean;
}

export const isMessageList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.filter(isMessage).length * 2 >= value.length;

class Conversation {
  readonly exchanges: Exchange[] = [];
  readonly #turns: Turn[] = [];
  readonly #calls = new Map<string | undefined, MessagePart & { kind: 'call' }>();
  #query: string | undefined;
  #said: string[] = [];
  /** What the model has been shown since its last answer. */
  #evidence: LoggedPassage[] | undefined;
  #hasUnreadEvidence = false;
  #openCalls = 0;

  add(message: unknown, parts: readonly MessagePart[]): void {
    // Documents come before the question in its message, and must not fall to the answer before it.
    const asks = parts.some((part) => part.kind === 'text' && part.role === 'user');
    if (asks || (this.#said.length > 0 && asFields(message).role === 'user')) this.#endTurn();
    for (const part of parts) {
      if (part.kind === 'call') {
        this.#calls.set(part.id, part);
        this.#openCalls++;
        // "Let me look that up" is no answer.
        this.#said = [];
      } else if (part.kind === 'result') {
        this.#openCalls--;
        const call = this.#calls.get(part.id);
        const result = toolEvidence(part.output, call?.name ?? part.name, call?.input);
        if (!isEcho(result, call?.input)) this.#show([result]);
      } else if (part.kind === 'documents') this.#show(part.documents);
      else if (part.role === 'assistant') this.#said.push(part.text);
      else if (part.role === 'user')
        this.#query = this.#query === undefined ? part.text : `${this.#query}\n${part.text}`;
      else this.#turns.push({ role: 'system', content: part.text });
    }
  }

  end(): void {
    if (this.#query !== undefined && this.#said.length === 0) this.#record(this.#query, undefined);
    else this.#endTurn();
  }

  #show(evidence: readonly LoggedPassage[]): void {
    this.#evidence ??= [];
    for (const each of evidence) this.#evidence.push(each);
    this.#hasUnreadEvidence ||= evidence.some(({ text }) => text === undefined);
  }

  #passages(): Passage[] | undefined {
    const passages = this.#evidence && toPassages(this.#evidence);
    return passages?.length === 0 && this.#hasUnreadEvidence ? undefined : passages;
  }

  #record(query: string, answer: string | undefined): void {
    const [turns, length] = [this.#turns, this.#turns.length];
    this.exchanges.push({
      query,
      // Copied on demand: an audit reads only the last exchange, however long the conversation.
      get history() {
        return turns.slice(0, length);
      },
      passages: this.#passages(),
      answer,
      hasUnreadEvidence: this.#hasUnreadEvidence,
      lacksResult: this.#openCalls > 0,
    });
  }

  #endTurn(): void {
    const answer = this.#said.join('\n\n');
    if (this.#query !== undefined) {
      if (answer !== '') this.#record(this.#query, answer);
      this.#turns.push({ role: 'user', content: this.#query });
    }
    if (answer !== '') {
      const passages = this.#passages();
      this.#turns.push({ role: 'assistant', content: answer, ...(passages && { passages }) });
      this.#evidence = undefined;
    }
    this.#query = undefined;
    this.#said = [];
    this.#openCalls = 0;
  }
}

/** One exchange for each answer, and one more if the last question is still open. */
export function exchangesIn(messages: unknown, keys = PASSAGE_KEYS): Exchange[] {
  const conversation = new Conversation();
  for (const message of asList(decoded(messages))) conversation.add(message, messageParts(message, keys));
  conversation.end();
  return conversation.exchanges;
}
