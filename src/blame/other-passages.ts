// A claim is a fault only against its passages, and two answers that make the same claim may have had different ones.
import { numberPassages } from '../judge/sentences.js';
import { type Result, succeeded } from '../model/attempt.js';
import type { Passage } from '../model/case.js';
import { type Evidence, isSupported } from '../model/claim.js';
import { type CasePair, callFor, type Examiner, passagesOf } from './pair.js';
import type { Suspect } from './suspect.js';

/** Whole sentences are compared, since "It costs $7." is a part of "It costs $7.50." */
function hasSentence(passages: readonly Passage[], { text, field }: Evidence): boolean {
  return numberPassages(passages).some((each) => each.text === text && each.field === field);
}

/**
 * Whether the suspect's claim is a fault against `theirs` too. It is not if they support it, and the evidence differs:
 * they have a sentence for it that the owner's passages lack, or they lack the one that contradicts it. Where the
 * evidence is the same, the judge has only changed its mind.
 */
export async function isFaultAgainst(
  theirs: readonly Passage[],
  { fault, owner }: Suspect,
  pair: CasePair,
  { judge }: Examiner,
): Promise<Result<boolean>> {
  const ours = passagesOf(pair[owner], pair[owner].shown);
  const textOf = ({ text, metadata }: Passage) => JSON.stringify([text, metadata]);
  const known = new Set(ours.map(textOf));
  const lacksContradiction = fault.wrong_fact && fault.evidence && !hasSentence(theirs, fault.evidence);
  if (!lacksContradiction && theirs.every((passage) => known.has(textOf(passage)))) return succeeded(true);

  const { query, history } = pair[owner].goldenCase;
  const input = { query, history, answer: fault.text ?? '', passages: theirs };
  const checked = await judge.checkClaims(input, callFor(pair));
  if (!checked.ok) return checked;
  const { claims } = checked.value;
  const hasOtherSupport = claims.some(({ evidence }) => evidence.some((each) => !hasSentence(ours, each)));
  const isSoundThere = claims.length > 0 && claims.every(isSupported) && (hasOtherSupport || lacksContradiction);
  return succeeded(!isSoundThere);
}
