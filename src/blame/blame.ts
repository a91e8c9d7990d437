// Holds each case of one variant against the base, as a test runner does a test: broken, fixed, known or flaky.

import { FEWEST_PAIRS } from '../gate/statistics/paired.js';
import { type Case, sameTexts } from '../model/case.js';
import type { Fault } from '../model/fault.js';
import { indexById } from '../model/grouped.js';
import { type Notice, notice } from '../model/notice.js';
import { type CaseResult, isScored, type ScoredResult, type VariantRun } from '../model/result.js';
import { count, listSome } from '../text/wording.js';
import { askUntilSettled } from './ask-again.js';
import { faithfulEdits } from './faithful-edits.js';
import { faultsIn } from './faults.js';
import { openInquiry } from './open-inquiry.js';
import { doubtAboutEvidence, type EvidenceDoubt } from './own-evidence.js';
import {
  areSteady,
  type CasePair,
  type Examiner,
  hasEnoughAnswers,
  isSameAnswer,
  passagesOf,
  type Said,
  type Side,
  sideOf,
} from './pair.js';
import { faultsOf, stateOf } from './reported-faults.js';
import { holdAgainstExpectedFacts, takeSecondOpinions } from './second-opinions.js';
import { type Inquiry, sightingsOn, withFinding } from './suspect.js';

/** What the base has for one case. */
export interface BaseSide {
  side: Side;
  /** The faults in the base's own report. */
  remembered: readonly Fault[];
  /** Whether the case was edited since. What an edit mends is no fix. */
  isEdited: boolean;
  /** Gets further answers from a base that can still be asked, as a prompt of another commit can. */
  more?(): Promise<Said[]>;
}

const DOUBTS: Readonly<Record<EvidenceDoubt, (cases: string) => string>> = {
  edited: (cases) => `makes claims in ${cases} that only this change's edits to the case's passages support`,
  echoed: (cases) => `makes claims in ${cases} that only a passage which is the answer itself supports`,
  unretrieved: (cases) => `no longer returns its passages in ${cases}, so the golden set's stood in`,
};

const differs = ({ now, base }: CasePair): boolean =>
  now.shown.answer !== base.shown.answer || !sameTexts(passagesOf(now, now.shown), passagesOf(base, base.shown));

/** Answers that cannot be asked for again: a fault that the base never has is taken as it is. */
function settleAtOnce(inquiry: Inquiry): void {
  for (const suspect of withFinding(inquiry, 'open')) {
    const isAbsent = sightingsOn(suspect, suspect.owner === 'now' ? 'base' : 'now').seen === 0;
    suspect.finding = isAbsent ? 'confirmed' : 'dismissed';
  }
}

/** Tells for each case whether a confirmed fault is surely the change's doing, and not something that the base also does. */
function sureness(inquiries: readonly Inquiry[], { ask }: Examiner): (inquiry: Inquiry) => boolean {
  if (!ask) {
    const changed = inquiries.filter(({ now, base }) => now.shown.answer !== base.shown.answer).length;
    // Where too few differ for a sum to show anything, they are few in a set of any size.
    const areFew = changed <= Math.max(FEWEST_PAIRS - 1, inquiries.length / 2);
    return (inquiry) => areFew || inquiry.now.shown.answer === inquiry.base.shown.answer;
  }
  const neverVaries = inquiries.every(({ now, asked }) => asked.every((said) => isSameAnswer(said, now.shown)));
  const isSteady = neverVaries || areSteady(inquiries.map(({ base }) => base));
  return ({ base }) => isSteady || hasEnoughAnswers(base);
}

function baseAnswerOf({ now, base }: CasePair): NonNullable<ScoredResult['base']> {
  const { score, answer, claims } = base.result;
  const [ours, passages] = [now, base].map(({ result, goldenCase }) => result.passages ?? goldenCase.passages ?? []);
  return { score, answer, claims, ...(passages && !sameTexts(passages, ours) && { passages }) };
}

function asNew(result: ScoredResult, goldenCase: Case, examiner: Examiner): ScoredResult {
  const faults = faultsIn(goldenCase, sideOf(goldenCase, result).shown, result, examiner).map(
    (fault): Fault => ({ ...fault, state: 'new', now: { seen: 1, of: 1 }, base: { seen: 0, of: 0 } }),
  );
  return faults.length > 0 ? { ...result, state: 'new', faults } : result;
}

function doubtNotices(variant: string, doubts: ReadonlyMap<string, EvidenceDoubt | undefined>): Notice[] {
  return Object.entries(DOUBTS).flatMap(([kind, describe]) => {
    const ids = [...doubts].flatMap(([id, doubt]) => (doubt === kind ? id : []));
    const message = `${variant} ${describe(count(ids.length, 'case'))}: ${listSome(ids)}.`;
    return ids.length > 0 ? notice('caution', `evidence-${kind}`, message) : [];
  });
}

/** The run's results with their faults and states, and what there is to say beside them. */
export async function blame(
  run: VariantRun,
  cases: ReadonlyMap<string, Case>,
  bases: ReadonlyMap<string, BaseSide>,
  examiner: Examiner,
): Promise<{ cases: CaseResult[]; notices: Notice[] }> {
  const doubts = new Map<string, EvidenceDoubt | undefined>();
  const open = async (result: ScoredResult, { side: base, remembered, isEdited, more }: BaseSide) => {
    const pair = { now: sideOf(cases.get(result.id) as Case, result), base };
    // Takes its place now, so that the notices name the cases in their order, whichever is judged first.
    doubts.set(result.id, undefined);
    const doubt = differs(pair) || base.shown.retrieved ? await doubtAboutEvidence(pair, examiner) : undefined;
    doubts.set(result.id, doubt);
    return openInquiry(pair, { remembered, more, seeksFixes: !isEdited && !doubt }, examiner);
  };
  const inquiries = await Promise.all(
    run.cases.filter(isScored).flatMap((result) => {
      const base = bases.get(result.id);
      return base ? open(result, base) : [];
    }),
  );

  if (examiner.ask) await askUntilSettled(inquiries, examiner.ask, examiner);
  else inquiries.forEach(settleAtOnce);
  const isSure = sureness(inquiries, examiner);
  const conclude = async (inquiry: Inquiry) => {
    await holdAgainstExpectedFacts(inquiry, examiner);
    inquiry.failure &&= examiner.redact(inquiry.failure);
    const blamed = inquiry.suspects.filter((suspect) => stateOf(suspect, isSure(inquiry)) === 'broken');
    if (examiner.isSameJudge) await takeSecondOpinions(inquiry, blamed, examiner);
    const [found, edits] = [faultsOf(inquiry, isSure(inquiry)), faithfulEdits(inquiry)];
    const showsBase = differs(inquiry) || found.state === 'broken' || found.state === 'fixed';
    const { result } = inquiry.now;
    return {
      ...result,
      ...(showsBase && { base: baseAnswerOf(inquiry) }),
      ...found,
      ...(edits.length > 0 && { edits }),
    };
  };
  const concluded = indexById(await Promise.all(inquiries.map(conclude)));
  return {
    cases: run.cases.map((result) =>
      isScored(result) ? (concluded.get(result.id) ?? asNew(result, cases.get(result.id) as Case, examiner)) : result,
    ),
    notices: doubtNotices(run.name, doubts),
  };
}
