// Finds a case's suspects, and clears those that the answers at hand can clear.
import type { Fault } from '../model/fault.js';
import { type FoundFault, faultsIn, isLostFact } from './faults.js';
import { isCostly, look } from './look.js';
import { type CasePair, type Examiner, hasEnoughAnswers, type Said, type SideName } from './pair.js';
import { type Inquiry, isUsual, type Suspect, sightingsOn, withFinding } from './suspect.js';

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

/** A fault that the other side's judged answer has too is nobody's doing. */
async function clearShared(inquiry: Inquiry, suspects: Suspect[], side: SideName, examiner: Examiner): Promise<void> {
  inquiry.suspects.push(...suspects);
  await look(inquiry, suspects, side, [inquiry[side].shown], examiner);
  for (const suspect of suspects) if (suspect.looks[side][0]?.hasFault) suspect.finding = 'shared';
}

/** Looks at the base's other answers. Judging whole answers stops as soon as two of them tell against the suspect. */
export async function readBase(inquiry: Inquiry, suspects: readonly Suspect[], examiner: Examiner): Promise<void> {
  const { others } = inquiry.base;
  const oneByOne = async (suspect: Suspect) => {
    for (const said of examiner.isSameJudge ? others : []) {
      const { seen, of } = sightingsOn(suspect, 'base');
      if (suspect.finding === 'unsettled' || (suspect.owner === 'now' ? seen : of - seen) >= 2) return;
      await look(inquiry, [suspect], 'base', [said], examiner);
    }
  };
  const cheap = suspects.filter((suspect) => !isCostly(suspect));
  await Promise.all([look(inquiry, cheap, 'base', others, examiner), ...suspects.filter(isCostly).map(oneByOne)]);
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
    (suspect) => suspect.owner === 'now' && suspect.fault.wrong_fact && !isCostly(suspect),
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

  await clearShared(inquiry, ours, 'base', examiner);
  const isListed = ({ fault }: Suspect) =>
    withFinding(inquiry, 'shared').some(
      ({ fault: own, looks }) =>
        own.kind === fault.kind &&
        (fault.kind === 'claim'
          ? looks.base[0]?.sentence === fault.sentence
          : !isLostFact(fault) || own.text === fault.text),
    );
  await clearShared(
    inquiry,
    theirs.filter((suspect) => !isListed(suspect)),
    'now',
    examiner,
  );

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
    open().filter((suspect) => examiner.isSameJudge || !isCostly(suspect)),
    'now',
    pair.now.others,
    examiner,
  );
  return inquiry;
}
