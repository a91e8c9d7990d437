// Turns a closed inquiry into what the report says of its case.
import { sameTexts } from '../model/case.js';
import type { Fault } from '../model/fault.js';
import type { ScoredResult } from '../model/result.js';
import { gravestOf, STATES, type State } from '../model/states.js';
import { isLostFact } from './faults.js';
import { closestSentence } from './likeness.js';
import { answersOf, passagesOf, type Side, toOtherAnswer } from './pair.js';
import { type Inquiry, isUsual, type Suspect, sightingsOn } from './suspect.js';

const LEAST_LIKENESS = 0.3;

/** `isSure` tells whether a confirmed fault is the change's doing, and not only new. A wrong fact needs no more proof. */
export function stateOf(suspect: Suspect, isSure: boolean): State {
  const { finding, owner, fault } = suspect;
  if (finding === 'shared') return 'known';
  if (finding === 'confirmed' && (isSure || fault.wrong_fact)) return owner === 'now' ? 'broken' : 'fixed';
  if (owner === 'base') return 'flaky';
  if (finding === 'dismissed') return isUsual(sightingsOn(suspect, 'base')) ? 'known' : 'flaky';
  return finding === 'confirmed' ? 'unproven' : 'unsettled';
}

function causeOf({ now, base }: Inquiry): Fault['cause'] {
  const sorted = (side: Side, said = side.shown) =>
    passagesOf(side, said).toSorted((a, b) => (a.text < b.text ? -1 : 1));
  const ours = sorted(now);
  return answersOf(base).some((said) => sameTexts(sorted(base, said), ours)) ? 'generation' : 'retrieval';
}

/** The sentence of a side's judged answer that stands where the fault does. */
function counterpart({ fault, looks }: Suspect, { result, shown }: Side, side: 'now' | 'base'): string | undefined {
  const facts = isLostFact(fault) ? result.measures?.completeness?.items : undefined;
  const stated = facts?.find(({ text, ok }) => ok && text === fault.text);
  if (stated) return shown.answer.slice(stated.start, stated.end);
  const like = fault.sentence ?? (isLostFact(fault) ? fault.text : undefined);
  return looks[side][0]?.sentence ?? (like && closestSentence(like, shown.answer, LEAST_LIKENESS));
}

function toFault(suspect: Suspect, inquiry: Inquiry, isSure: boolean): Fault {
  const state = stateOf(suspect, isSure);
  const { sentence: own, ...fault } = suspect.fault;
  const isChange = state !== 'known' && state !== 'flaky';
  const onSide = (side: 'now' | 'base') =>
    (side === suspect.owner ? own : undefined) ?? (isChange ? counterpart(suspect, inquiry[side], side) : undefined);
  const [sentence, base_sentence] = [onSide('now'), onSide('base')];
  return {
    ...fault,
    state,
    ...(sentence && { sentence }),
    ...(base_sentence && { base_sentence }),
    ...(isChange && { cause: causeOf(inquiry) }),
    ...(state === 'unsettled' && { reason: inquiry.failure }),
    now: sightingsOn(suspect, 'now'),
    base: sightingsOn(suspect, 'base'),
  };
}

export function faultsOf(inquiry: Inquiry, isSure: boolean): Pick<ScoredResult, 'state' | 'faults' | 'asked'> {
  const rank = ({ state, wrong_fact }: Fault) => 2 * STATES.indexOf(state) - Number(wrong_fact ?? false);
  const listed = inquiry.suspects
    .map((suspect) => ({ suspect, fault: toFault(suspect, inquiry, isSure) }))
    .sort((a, b) => rank(a.fault) - rank(b.fault));
  if (listed.length === 0) return {};
  const asked = inquiry.asked.map((said) => ({
    ...toOtherAnswer(said, inquiry.now.shown),
    faults: listed.flatMap(({ suspect }, place) =>
      suspect.looks.now.some((each) => each.said === said && each.hasFault) ? place : [],
    ),
  }));
  const faults = listed.map(({ fault }) => fault);
  return { state: gravestOf(faults.map(({ state }) => state)), faults, ...(asked.length > 0 && { asked }) };
}
