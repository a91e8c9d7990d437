// What a retriever recorded is not always what the model was sent: apps drop weak hits, and log only a text's start.
import { bareLetters, type LoggedPassage } from '../../input/documents.js';
import { ELLIPSIS } from '../../input/plain.js';
import type { Span } from '../span.js';

/** A run of this many letters is not in a prompt by chance. */
const PROBE = 30;

/** Neither a tool's result nor a message that a memory gave back. */
const isDocument = ({ metadata }: LoggedPassage): boolean => (metadata?.tool ?? metadata?.role) === undefined;

/** Whether the prompt goes on where a document's text stops, at an ellipsis or in the middle of a word. */
export function hasPreview(evidence: readonly LoggedPassage[], prompt: string): boolean {
  return evidence.filter(isDocument).some(({ text = '' }) => {
    const start = text.replace(ELLIPSIS, '');
    const at = start.length < 20 ? -1 : prompt.indexOf(start);
    if (at < 0) return false;
    const end = at + start.length;
    return start === text ? /^[a-z]{2}$/.test(prompt.slice(end - 1, end + 1)) : !prompt.includes(text);
  });
}

/**
 * Leaves out the documents that no model call was sent. That is known only when the prompts hold some documents whole
 * and nothing of the others. A part of one means that a prompt was cut or reworded, and then all are kept.
 */
export function withoutUnsent(evidence: readonly LoggedPassage[], calls: readonly Span[]): LoggedPassage[] {
  if (calls.some(({ input, isPartial }) => input === undefined || isPartial)) return [...evidence];
  const sent = bareLetters({ text: JSON.stringify(calls.map(({ input }) => input)) });
  const documents = evidence.filter(isDocument);
  const unsent = documents.filter((document) => !sent.includes(bareLetters(document)));
  const isPartlySent = (letters: string) =>
    [0, letters.length / 2, -PROBE].some((from) => sent.includes(letters.slice(from).slice(0, PROBE)));
  const isKnown = unsent.length < documents.length && !unsent.map(bareLetters).some(isPartlySent);
  return evidence.filter((each) => !isKnown || !unsent.includes(each));
}
