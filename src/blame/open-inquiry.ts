// Finds a case's suspects, and clears those that the answers at hand can clear.
import type { Fault } from '../model/fault.js';
import { type FoundFault, faultsIn, isLostFact } from './faults.js';
import { isCostly, look, lookAtSamples, samplesOf } from './look.js';
import { type CasePair, type Examiner, hasEnoughAnswers, type Said, type SideName } from './pair.js';
import { type Inquiry, isUsual, type Suspect, sightingsOn, withFinding } from './suspect.js';

/** A first glance at the base's other answers takes in this many. */
const GLANCE = 3;
/** This many of the base's answers that tell against a suspect end the reading of the rest. */
const ENOUGH_AGAINST = 2;

const isCheap = (suspect: Suspect): boolean => !isCostly(suspect);

const suspectOn = (pair: CasePair, owner: SideName, fault: FoundFault, hasFault = true): Suspect => ({
  fault,
  owner,
  looks: {
    now: [],
    base: [],
    [owner]: hasFault ? [{ said: pair[owner].shown, hasFault, sentence: fault.sentence }] : [],
  },
  finding: 'open',
});

/** A base remembers the claims that it usually makes, though its judged answer happens not to. A fix must be seen. */
function rememberedBy(pair: CasePair, stored: readonly Fault[], found: readonly Suspect[]): Suspect[] {
  return stored
    .filter(({ kind, state, sentence, base }) => kind === 'claim' && state === 'flaky' && !sentence && isUsual(base))
    .filter(({ text }) => !found.some(({ fault }) => fault.text === text))
    .map(({ kind, text, wrong_fact, base_sentence }) =>
      suspectOn(pair, 'base', { kind, text, sentence: base_sentence, ...(wrong_fact && { wrong_fact }) }, false),
    );
}

/** The base's answers that have a fault of this run, or that lack one of the base's. */
function countAgainst(suspect: Suspect): number {
  const { seen, of } = sightingsOn(suspect, 'base');
  return suspect.owner === 'now' ? seen : of - seen;
}

/** A fault of this run that the base's judged answer has too is nobody's doing. */
async function admitOurs(inquiry: Inquiry, suspects: readonly Suspect[], examiner: Examiner): Promise<void> {
  inquiry.suspects.push(...suspects);
  await look(inquiry, suspects, 'base', [inquiry.base.shown], examiner);
  for (const suspect of suspects) if (suspect.looks.base[0]?.hasFault) suspect.finding = 'shared';
}

/** Whether a fault of the base is among the shared ones already. */
function isListed(inquiry: Inquiry, { fault }: Suspect): boolean {
  return withFinding(inquiry, 'shared').some(({ fault: shared, looks }) => {
    if (shared.kind !== fault.kind) return false;
    if (fault.kind === 'claim') return looks.base[0]?.sentence === fault.sentence;
    return !isLostFact(fault) || shared.text === fault.text;
  });
}

/**
 * The same for a fault of the base. Most only come and go, which a glance at its other answers shows cheaply. Where
 * this run's faults need all of those read anyway, one request does for both.
 */
async function admitTheirs(inquiry: Inquiry, suspects: readonly Suspect[], examiner: Examiner): Promise<void> {
  const ours = withFinding(inquiry, 'open').filter(isCheap);
  inquiry.suspects.push(...suspects);
  const shown = samplesOf('now', [inquiry.now.shown]);
  const others = samplesOf('base', inquiry.base.others.slice(0, ours.length > 0 ? undefined : GLANCE));
  await Promise.all([
    lookAtSamples(inquiry, [...ours, ...suspects.filter(isCheap)], [...shown, ...others], examiner),
    lookAtSamples(inquiry, suspects.filter(isCostly), shown, examiner),
  ]);
  for (const suspect of suspects) {
    if (suspect.looks.now[0]?.hasFault) suspect.finding = 'shared';
    else if (countAgainst(suspect) >= ENOUGH_AGAINST && !isUsual(sightingsOn(suspect, 'base')))
      suspect.finding = 'dismissed';
  }
}

/** Looks at the base's other answers. Judging whole answers stops as soon as it can. */
export async function readBase(inquiry: Inquiry, suspects: readonly Suspect[], examiner: Examiner): Promise<void> {
  const { others } = inquiry.base;
  const oneByOne = async (suspect: Suspect) => {
    for (const said of examiner.isSameJudge ? others : []) {
      if (suspect.finding === 'unsettled' || countAgainst(suspect) >= ENOUGH_AGAINST) return;
      await look(inquiry, [suspect], 'base', [said], examiner);
    }
  };
  const atOnce = look(inquiry, suspects.filter(isCheap), 'base', others, examiner);
  await Promise.all([atOnce, ...suspects.filter(isCostly).map(oneByOne)]);
}

/**
 * A costly fault of this run waits until it has come back before the base's other answers are judged for it, since
 * most do not come back.
 */
export const waitsToReadBase = (suspect: Suspect, { ask }: Examiner): boolean =>
  ask !== undefined && suspect.owner === 'now' && isCostly(suspect);

/** The base's judged answer may be the one time that it got a fact wrong, which must not excuse doing so always. */
async function reopenRareWrongFacts(inquiry: Inquiry, examiner: Examiner): Promise<void> {
  if (!examiner.ask || !hasEnoughAnswers(inquiry.base)) return;
  const wrong = withFinding(inquiry, 'shared').filter(
    (suspect) => suspect.owner === 'now' && suspect.fault.wrong_fact && isCheap(suspect),
  );
  await readBase(inquiry, wrong, examiner);
  for (const suspect of wrong) {
    if (suspect.finding === 'shared' && sightingsOn(suspect, 'base').seen === 1) suspect.finding = 'open';
  }
}

/** `remembered` are the faults in the base's own report. Without `seeksFixes`, the base's faults are left alone. */
export async function openInquiry(
  pair: CasePair,
  { remembered, more, seeksFixes }: { remembered: readonly Fault[]; more?(): Promise<Said[]>; seeksFixes: boolean },
  examiner: Examiner,
): Promise<Inquiry> {
  const inquiry: Inquiry = { ...pair, suspects: [], asked: [] };
  const foundOn = (owner: SideName) => {
    const { goldenCase, shown, result } = pair[owner];
    return faultsIn(goldenCase, shown, result, examiner).map((fault) => suspectOn(pair, owner, fault));
  };
  const ours = foundOn('now');
  const found = seeksFixes ? foundOn('base') : [];
  const theirs = [...found, ...(seeksFixes ? rememberedBy(pair, remembered, found) : [])];
  if (ours.length + theirs.length === 0) return inquiry;

  await admitOurs(inquiry, ours, examiner);
  const unlisted = theirs.filter((suspect) => !isListed(inquiry, suspect));
  await admitTheirs(inquiry, unlisted, examiner);

  const open = () => withFinding(inquiry, 'open');
  if (more && open().length > 0) inquiry.base.others.push(...(await more()));
  await readBase(
    inquiry,
    open().filter((suspect) => !waitsToReadBase(suspect, examiner)),
    examiner,
  );
  for (const suspect of open()) {
    if (suspect.owner === 'base' && !isUsual(sightingsOn(suspect, 'base'))) suspect.finding = 'dismissed';
  }
  await reopenRareWrongFacts(inquiry, examiner);
  await look(
    inquiry,
    open().filter((suspect) => examiner.isSameJudge || isCheap(suspect)),
    'now',
    pair.now.others,
    examiner,
  );
  return inquiry;
}
