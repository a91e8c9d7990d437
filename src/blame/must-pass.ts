// The faults that fail a run whatever its base did: a breach of a rule, and any fault of a critical case.
import type { Case } from '../model/case.js';
import { type Breach, isProven } from '../model/case-rule.js';
import type { Fault } from '../model/fault.js';
import { type CaseResult, isScored, type ScoredResult } from '../model/result.js';
import { gravestOf, STATES, type State } from '../model/states.js';
import { askInRounds } from './ask-again.js';
import { type FoundFault, faultsIn } from './faults.js';
import { look } from './look.js';
import { answersOf, type Examiner, sideOf, toOtherAnswer } from './pair.js';
import { isOutvoted } from './second-opinions.js';
import { type Inquiry, type Suspect, sightingsOn, withFinding } from './suspect.js';

/** Such faults of one answer, and the answers that were asked for to confirm them. */
export type MustPassFaults = Required<Pick<ScoredResult, 'faults' | 'asked'>>;

/** A fault is confirmed once this many answers have it, and dismissed once this many lack it. */
const ENOUGH_ANSWERS = 3;

const STATE_OF_FINDING: Readonly<Record<Suspect['finding'], State>> = {
  confirmed: 'broken',
  dismissed: 'flaky',
  shared: 'flaky',
  open: 'unsettled',
  unsettled: 'unsettled',
};

const NO_BASE = { base: { seen: 0, of: 0 }, must_pass: true } as const;

const breachFault = ({ rule, sentence, reason }: Breach): FoundFault => ({
  kind: 'rule',
  text: rule,
  reason,
  ...(sentence !== undefined && { sentence }),
});

/** Code makes no slips, so one breach of a rule that it checks is enough. */
export const provenFault = (breach: Breach): Fault => ({
  ...breachFault(breach),
  ...NO_BASE,
  state: 'broken',
  now: { seen: breach.seen, of: breach.of },
});

/** There is no base in this inquiry, so the answer stands on both of its sides. */
async function open(goldenCase: Case, result: ScoredResult, examiner: Examiner): Promise<Inquiry> {
  const side = sideOf(goldenCase, { ...result, kept: undefined });
  const inquiry: Inquiry = { now: side, base: side, suspects: [], asked: [] };
  const suspect = (fault: FoundFault, isInShown: boolean): Suspect => {
    const now = isInShown ? [{ said: side.shown, hasFault: true, sentence: fault.sentence }] : [];
    return { fault, owner: 'now', looks: { now, base: [] }, finding: 'open' };
  };
  const breaches = (result.breaches ?? []).filter((breach) => !isProven(goldenCase.rules, breach));
  const ofRules = breaches.map((breach) => suspect(breachFault(breach), breach.of === 1));
  const own = goldenCase.critical ? faultsIn(goldenCase, side.shown, result, examiner) : [];
  const ofCase = own.map((fault) => suspect(fault, true));
  inquiry.suspects.push(...ofRules, ...ofCase);
  // With repeats, a breach may be in another answer than the one that is shown.
  await look(inquiry, ofRules, 'now', side.others.length > 0 ? answersOf(side) : [], examiner);
  await look(inquiry, ofCase, 'now', side.others, examiner);
  return inquiry;
}

/** An answer that cannot be asked for again is taken as it is. */
function weigh(suspect: Suspect, canAskAgain: boolean): Suspect['finding'] {
  const { seen, of } = sightingsOn(suspect, 'now');
  if (canAskAgain && Math.max(seen, of - seen) < ENOUGH_ANSWERS) return 'open';
  return 2 * seen >= of ? 'confirmed' : 'dismissed';
}

/** An assistant may invent something else each time. Once no single claim has come back, any claim is looked for. */
async function widenClaims(inquiry: Inquiry, examiner: Examiner): Promise<void> {
  const claims = inquiry.suspects.filter(({ fault }) => fault.kind === 'claim');
  const [first] = claims;
  if (!first || claims.some(({ fault, finding }) => fault.varies || finding !== 'dismissed')) return;
  const { wrong_fact: _, ...fault } = first.fault;
  const wide: Suspect = { ...first, fault: { ...fault, varies: true }, looks: { now: [], base: [] }, finding: 'open' };
  inquiry.suspects[inquiry.suspects.indexOf(first)] = wide;
  await look(inquiry, [wide], 'now', [...answersOf(inquiry.now), ...inquiry.asked], examiner);
}

function conclude(inquiry: Inquiry, { redact }: Examiner): MustPassFaults {
  const { now, suspects, failure = '' } = inquiry;
  const faults = suspects.map((suspect): Fault => {
    const state = STATE_OF_FINDING[suspect.finding];
    const why = state === 'unsettled' ? { reason: redact(failure) } : {};
    return { ...suspect.fault, ...NO_BASE, ...why, state, now: sightingsOn(suspect, 'now') };
  });
  const asked = inquiry.asked.map((said) => ({
    ...toOtherAnswer(said, now.shown),
    faults: suspects.flatMap(({ looks }, place) =>
      looks.now.some((each) => each.said === said && each.hasFault) ? place : [],
    ),
  }));
  return { faults, asked };
}

/** Confirms each such fault by asking again, and gives them by case id. */
export async function findMustPassFaults(
  results: readonly CaseResult[],
  cases: ReadonlyMap<string, Case>,
  examiner: Examiner,
): Promise<Map<string, MustPassFaults>> {
  const held = results.filter(isScored).filter(({ id, breaches }) => breaches || cases.get(id)?.critical);
  const inquiries = await Promise.all(held.map((result) => open(cases.get(result.id) as Case, result, examiner)));
  const weighOpen = async (inquiry: Inquiry) => {
    const canAskAgain = examiner.ask !== undefined && !inquiry.now.goldenCase.waive;
    for (const suspect of withFinding(inquiry, 'open')) {
      suspect.finding = weigh(suspect, canAskAgain);
      if (suspect.finding === 'confirmed' && (await isOutvoted(suspect, inquiry, examiner)))
        suspect.finding = 'dismissed';
    }
  };
  const review = async (inquiry: Inquiry) => {
    await weighOpen(inquiry);
    await widenClaims(inquiry, examiner);
    await weighOpen(inquiry);
  };
  if (examiner.ask) await askInRounds(inquiries, examiner.ask, examiner, review);
  else await Promise.all(inquiries.map(review));
  return new Map(inquiries.map((inquiry) => [inquiry.now.result.id, conclude(inquiry, examiner)]));
}

const gravity = ({ state }: Fault): number => STATES.indexOf(state);

/** The graver state wins, and what the base showed of the fault is kept. */
function joinFault(blamed: Fault, own: Fault): Fault {
  const isGraver = own.state !== 'flaky' && gravity(own) < gravity(blamed);
  return { ...blamed, ...(isGraver && { state: own.state, now: own.now, reason: own.reason }), must_pass: true };
}

/** Adds these faults to those that the comparison with the base gave the result. */
export function withMustPassFaults(result: ScoredResult, added: MustPassFaults): ScoredResult {
  if (added.faults.length === 0) return result;
  const all = [...(result.faults ?? [])];
  const places = added.faults.map((own) => {
    const same = all.findIndex(({ kind, text, state }) => kind === own.kind && text === own.text && state !== 'fixed');
    const blamed = all[same];
    if (!blamed) return all.push(own) - 1;
    all[same] = joinFault(blamed, own);
    return same;
  });
  const faults = all.toSorted((a, b) => gravity(a) - gravity(b));
  const moved = (place = 0) => faults.indexOf(all[place] as Fault);
  const asked = [
    ...(result.asked ?? []).map((each) => ({ ...each, faults: each.faults.map((place) => moved(place)) })),
    ...added.asked.map((each) => ({ ...each, faults: each.faults.map((place) => moved(places[place])) })),
  ];
  return { ...result, state: gravestOf(faults.map(({ state }) => state)), faults, ...(asked.length > 0 && { asked }) };
}
