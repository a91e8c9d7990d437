// What changed in an answer and is no fault, but that a reviewer would want to know.
import { isSupported } from '../model/claim.js';
import { ACCEPTED } from '../model/evidence.js';
import type { FaithfulEdit } from '../model/fault.js';
import { excerpt } from '../text/wording.js';
import { closestSentence } from './likeness.js';
import { answersOf, type CasePair } from './pair.js';

/** Two sentences this much alike say the same thing, but for their figures. */
const SAME_SENTENCE = 0.5;
const LONGEST_NAME = 60;

/** Numbers in brackets are citations, and one that opens a line counts a list off. */
const figuresIn = (text: string): string[] =>
  text.replace(/\[[^\]]*\]|【[^】]*】|^\s*\d+[.)]\s/gm, '').match(/\d+(?:[.,:]\d+)*/g) ?? [];

function changedFigures({ now, base }: CasePair, sentences: readonly string[]): FaithfulEdit[] {
  const before = new Set(answersOf(base).flatMap(({ answer }) => figuresIn(answer)));
  const today = new Set(figuresIn(now.shown.answer));
  return sentences.flatMap((sentence) => {
    if (figuresIn(sentence).every((figure) => before.has(figure))) return [];
    const was = closestSentence(sentence, base.shown.answer, SAME_SENTENCE);
    const hasLostOne = was !== undefined && figuresIn(was).some((figure) => !today.has(figure));
    return hasLostOne ? [{ kind: 'figure', sentence, base_sentence: was }] : [];
  });
}

/** A passage without an id is known by its words, so its sentence must be in none of the base's. */
function newSources({ now, base }: CasePair): FaithfulEdit[] {
  const earlier = answersOf(base).flatMap(({ retrieved = [] }) => retrieved);
  const sources = new Map<string, FaithfulEdit>();
  for (const { start, end, evidence } of base.shown.retrieved ? now.result.claims.filter(isSupported) : []) {
    for (const { passage: id, passage_number, text } of evidence) {
      const used = id === ACCEPTED ? undefined : now.shown.retrieved?.[passage_number - 1];
      if (!used || earlier.some((each) => each.text.includes(text) || (!used.unnamed && each.id === id))) continue;
      const passage = used.unnamed ? excerpt(used.text, LONGEST_NAME) : id;
      if (!sources.has(passage))
        sources.set(passage, { kind: 'source', passage, sentence: now.shown.answer.slice(start, end) });
    }
  }
  return [...sources.values()];
}

export function faithfulEdits(pair: CasePair): FaithfulEdit[] {
  const { answer, claims } = pair.now.result;
  if (answer === pair.base.shown.answer) return [];
  const flagged = new Set(claims.filter((claim) => !isSupported(claim)).map(({ sentence }) => sentence));
  const sound = claims
    .filter(({ sentence }) => !flagged.has(sentence))
    .map(({ start, end }) => answer.slice(start, end));
  return [...changedFigures(pair, [...new Set(sound)]), ...newSources(pair)];
}
