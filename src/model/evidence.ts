// What can support an answer. The report's page imports this file, so it builds no schema.

/** The id under which an acceptance stands among the evidence. */
export const ACCEPTED = 'accepted';

interface EvidenceSources<Passage> {
  passages?: readonly Passage[];
  history?: readonly { passages?: readonly Passage[] }[];
  accept?: readonly { claim: string }[];
}

/**
 * Everything that can support an answer, in the order that `passage_number` counts: what this run retrieved (or else
 * the case's own passages), then what earlier turns did, then the acceptances.
 */
export function evidenceOf<Passage extends { id: string; text: string }>(
  { passages, history = [], accept = [] }: EvidenceSources<Passage>,
  retrieved?: readonly Passage[],
): readonly (Passage | { id: string; text: string })[] {
  const own = retrieved ?? passages ?? [];
  const earlier = history.flatMap((turn) => turn.passages ?? []);
  if (earlier.length + accept.length === 0) return own;
  const seen = new Set(own.map(({ text }) => text));
  const unseen = earlier.filter(({ text }) => !seen.has(text) && seen.add(text));
  return [...own, ...unseen, ...accept.map(({ claim }) => ({ id: ACCEPTED, text: claim }))];
}

/** A tool's way of saying that it found nothing: `[]`, or an object with only such a list. */
const EMPTY_LIST = /^\s*(?:\[\s*\]|\{\s*["']\w+["']\s*:\s*\[\s*\]\s*\})\s*$/;

/** Whether the conversation's searches and tools gave the assistant nothing to answer from. */
export const retrievedNothing = ({ passages, history }: EvidenceSources<{ id: string; text: string }>): boolean =>
  evidenceOf({ passages, history }).every(({ text }) => EMPTY_LIST.test(text));
