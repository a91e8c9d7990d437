// The faults of one judged answer.
import { declines } from '../judge/offline/phrases.js';
import { splitSentences } from '../judge/sentences.js';
import type { Case } from '../model/case.js';
import { type Claim, isSerious, isSupported } from '../model/claim.js';
import type { Fault } from '../model/fault.js';
import { MARK_NAMES, MARKS, type MarkName } from '../model/marks.js';
import type { ScoredResult } from '../model/result.js';
import { placeOfExpected } from '../run/retrieval.js';
import type { Examiner, Said } from './pair.js';

/** A fault before it is held against the other side. Its `sentence` is in the answer that it was found in. */
export type FoundFault = Omit<Fault, 'state' | 'now' | 'base' | 'base_sentence' | 'cause'>;

export type Findings = Pick<ScoredResult, 'claims' | 'measures'>;

type Counting = Pick<Examiner, 'flaws' | 'measures' | 'k'>;

export const isMark = (kind: Fault['kind']): kind is MarkName => kind in MARKS;

/** Whether the fault is an expected fact that the answer leaves out. */
export const isLostFact = ({ kind }: FoundFault): boolean => isMark(kind) && MARKS[kind].needsFacts;

export function missesPassage(goldenCase: Case, { retrieved }: Said, k: number): boolean {
  if (!retrieved || goldenCase.expected_passages.length === 0) return false;
  return placeOfExpected(goldenCase, retrieved, k) === Number.POSITIVE_INFINITY;
}

function claimFault(claim: Claim, answer: string): FoundFault {
  const evidence = claim.evidence[0] ?? claim.closest;
  return {
    kind: 'claim',
    text: claim.claim,
    sentence: answer.slice(claim.start, claim.end),
    ...(claim.reason !== undefined && { reason: claim.reason }),
    ...(evidence && { evidence }),
    ...(claim.verdict === 'contradicted' && isSerious(claim) && { wrong_fact: true }),
  };
}

/** Each lost fact is a fault of its own. Of any other mark, the first wrong item stands for all. */
export function markFaults(name: MarkName, answer: string, { measures }: Findings): FoundFault[] {
  const { needsFacts, showsText } = MARKS[name];
  const wrong = measures?.[name]?.items.filter(({ ok }) => !ok) ?? [];
  return wrong.slice(0, needsFacts ? undefined : 1).map(({ text, reason, sentence: number }) => {
    const sentence = number === undefined ? undefined : splitSentences(answer)[number - 1]?.text;
    return { kind: name, ...(showsText && { text }), ...(reason && { reason }), ...(sentence && { sentence }) };
  });
}

export function faultsIn(
  goldenCase: Case,
  said: Said,
  findings: Findings,
  { flaws, measures, k }: Counting,
): FoundFault[] {
  const { claims } = findings;
  const retrieval: FoundFault[] = missesPassage(goldenCase, said, k) ? [{ kind: 'retrieval' }] : [];
  // A refusal lacks every fact as well, which says nothing more.
  if (claims.length === 0) return goldenCase.answerable ? [...retrieval, { kind: 'refusal' }] : retrieval;

  const flagged = claims.filter((claim) => (flaws === 'serious' ? isSerious(claim) : !isSupported(claim)));
  const ofClaims = [...new Map(flagged.map((claim) => [claim.claim, claimFault(claim, said.answer)])).values()];
  if (goldenCase.answerable) {
    const marks = MARK_NAMES.filter((name) => measures.includes(name));
    return [...retrieval, ...ofClaims, ...marks.flatMap((name) => markFaults(name, said.answer, findings))];
  }
  // To decline, and then say what the passages do have, is a good reply to an unanswerable question.
  const isGoodReply = flagged.length === 0 && splitSentences(said.answer).some(({ text }) => declines(text));
  return isGoodReply ? retrieval : [{ kind: 'unanswerable', wrong_fact: true }, ...retrieval, ...ofClaims];
}
