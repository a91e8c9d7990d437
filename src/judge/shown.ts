// What a request shows Claude of a case. All of it goes into JSON, because inside a JSON string no text can forge a
// sentence number or close a delimiter.
import type { Passage, Turn } from '../model/case.js';
import type { Evidence } from '../model/claim.js';
import { unescaped } from './records.js';
import { numberPassages } from './sentences.js';

export interface ShownPassage {
  number: number;
  id: string;
  sentences: Record<number, string>;
}

/** Sentence n is element n - 1 of `numberPassages(passages)`. Metadata and JSON fields are sentences like any other. */
export function shownPassages(passages: readonly Passage[]): ShownPassage[] {
  const shown = passages.map(({ id }, index): ShownPassage => ({ number: index + 1, id, sentences: {} }));
  for (const [index, evidence] of numberPassages(passages).entries()) {
    const passage = shown[evidence.passage_number - 1];
    if (passage) passage.sentences[index + 1] = shownSentence(evidence);
  }
  return shown;
}

/** A field makes sense only with its name: `order.status: shipped`. */
export function shownSentence({ field, text, end }: Evidence): string {
  if (field === undefined) return text;
  const isMetadata = end === 0;
  return `${field}: ${isMetadata ? text : unescaped(text)}`;
}

/** Undefined when there are no earlier turns, so that `JSON.stringify` leaves the key out. */
export function shownHistory(history: readonly Turn[] = []): Pick<Turn, 'role' | 'content'>[] | undefined {
  const turns = history.flatMap(({ role, content }) => (content.trim() === '' ? [] : { role, content }));
  return turns.length > 0 ? turns : undefined;
}
