// The last checks of a confirmed fault. Asking the assistant again cannot show a slip of the judge's where the answers
// do not vary, so the judge is asked again too. An opinion that cannot be had leaves the fault standing.
import { isLostFact } from './faults.js';
import { judgeFor, lookAtSamples, samplesOf, showsFault } from './look.js';
import { answersOf, callFor, type Examiner } from './pair.js';
import { giveUp, type Inquiry, type Suspect, sightingsOn, withFinding } from './suspect.js';

/** Above any of `repeats`, so that the cache does not hand back the first opinion. */
const FURTHER_OPINIONS = [100, 101];
/** With this many different answers on the base, one slip in reading them cannot hide a claim. */
const ENOUGH_WORDINGS = 4;

/** The judge is outvoted only when both further opinions clear the answer. */
export async function isOutvoted({ fault }: Suspect, { now }: Inquiry, examiner: Examiner): Promise<boolean> {
  if (fault.kind === 'retrieval' || fault.kind === 'rule' || !examiner.isSameJudge) return false;
  for (const repeat of FURTHER_OPINIONS) {
    const judged = await judgeFor(fault, now, now.shown, examiner, repeat);
    if (!judged.ok || showsFault(fault, now, now.shown, judged.value, examiner)) return false;
  }
  return true;
}

async function isOnBaseAfterAll(suspect: Suspect, inquiry: Inquiry, examiner: Examiner): Promise<boolean> {
  const wordings = new Set(answersOf(inquiry.base).map(({ answer }) => answer));
  const isUnseenClaim = suspect.fault.kind === 'claim' && sightingsOn(suspect, 'base').seen === 0;
  if (!isUnseenClaim || wordings.size >= ENOUGH_WORDINGS) return false;
  const again: Suspect = { ...suspect, looks: { now: [], base: [] } };
  const shown = samplesOf('base', [inquiry.base.shown]);
  // On a copy, since a failure here must not become the inquiry's.
  await lookAtSamples({ ...inquiry }, [again], shown, examiner, FURTHER_OPINIONS[0]);
  if (!again.looks.base[0]?.hasFault) return false;
  suspect.looks.base = again.looks.base;
  return true;
}

export async function takeSecondOpinions(
  inquiry: Inquiry,
  suspects: readonly Suspect[],
  examiner: Examiner,
): Promise<void> {
  const check = async (suspect: Suspect) => {
    if (await isOnBaseAfterAll(suspect, inquiry, examiner)) suspect.finding = 'shared';
    else if (await isOutvoted(suspect, inquiry, examiner)) suspect.finding = 'dismissed';
  };
  await Promise.all(suspects.map(check));
}

/** Makes a wrong fact of each confirmed claim that contradicts an expected fact, and of each fact that is contradicted. */
export async function holdAgainstExpectedFacts(inquiry: Inquiry, { judge }: Examiner): Promise<void> {
  const { goldenCase, result } = inquiry.now;
  const facts = result.measures?.completeness?.items.map(({ text }) => text) ?? goldenCase.expected_facts ?? [];
  const suspects = withFinding(inquiry, 'confirmed').filter(
    ({ owner, fault }) => owner === 'now' && ((fault.kind === 'claim' && !fault.wrong_fact) || isLostFact(fault)),
  );
  if (facts.length === 0 || suspects.length === 0) return;

  const passages = facts.map((text, index) => ({ id: `fact ${index + 1}`, text }));
  const input = { query: goldenCase.query, history: goldenCase.history, answer: result.answer, passages };
  const checked = await judge.checkClaims(input, callFor(inquiry));
  // Left as they are, these faults could be outweighed by fixes, which a wrong fact never is.
  if (!checked.ok) return giveUp(inquiry, checked.error, suspects);
  const conflicts = checked.value.claims
    .filter(({ verdict }) => verdict === 'contradicted')
    .map(({ start, end, evidence }) => ({
      sentence: result.answer.slice(start, end),
      contradicts: facts[(evidence[0]?.passage_number ?? 0) - 1],
    }));
  for (const { fault } of suspects) {
    const conflict = conflicts.find(({ sentence, contradicts }) =>
      fault.kind === 'claim' ? sentence === fault.sentence : contradicts === fault.text,
    );
    if (conflict) Object.assign(fault, conflict, { wrong_fact: true });
  }
}
