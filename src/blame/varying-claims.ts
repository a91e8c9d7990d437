// An assistant that has lost a fact often makes up another one each time: $70, then $75, then $60. No single claim
// comes back, so the suspect is widened to its sort: any claim against the same passage sentence, or else any claim.
import { look } from './look.js';
import type { Examiner } from './pair.js';
import { type Inquiry, isUsual, type Suspect, sightingsOn } from './suspect.js';

/** Whether a claim that did not come back is worth widening. Wrong facts and other claims are each widened once. */
function mayVary(suspect: Suspect, claims: readonly Suspect[]): boolean {
  const rivals = claims.filter(({ fault }) => fault.wrong_fact || !suspect.fault.wrong_fact);
  const isTaken = rivals.some(({ fault, finding }) => fault.varies || finding === 'open' || finding === 'confirmed');
  return suspect.finding === 'dismissed' && sightingsOn(suspect, 'base').seen === 0 && !isTaken;
}

/** Judges the answers that lack the claim itself, one at a time, for as long as they usually have another like it. */
async function widen(inquiry: Inquiry, { fault, looks }: Suspect, examiner: Examiner): Promise<Suspect | undefined> {
  const { now, base } = inquiry;
  const wide: Suspect = {
    fault: { ...fault, varies: true },
    owner: 'now',
    looks: { now: [], base: [] },
    finding: 'open',
  };
  await look(inquiry, [wide], 'base', [base.shown], examiner);
  if (sightingsOn(wide, 'base').seen > 0) return undefined;
  const lacking = looks.now.filter(({ hasFault }) => !hasFault).map(({ said }) => said);
  for (const said of [now.shown, ...lacking]) {
    await look(inquiry, [wide], 'now', [said], examiner);
    if (wide.finding === 'unsettled') return wide;
    if (!isUsual(sightingsOn(wide, 'now'))) return undefined;
  }
  wide.looks.now.push(...looks.now.filter(({ said, hasFault }) => hasFault && said !== now.shown));
  return wide;
}

/** Replaces dismissed claims with wider suspects, and gives those. `tried` keeps a claim from being judged twice. */
export async function widenClaims(inquiry: Inquiry, tried: Set<Suspect>, examiner: Examiner): Promise<Suspect[]> {
  const claims = () => inquiry.suspects.filter(({ owner, fault }) => owner === 'now' && fault.kind === 'claim');
  const isWrong = ({ fault }: Suspect) => Number(fault.wrong_fact ?? false);
  const widened: Suspect[] = [];
  for (const suspect of claims().sort((a, b) => isWrong(b) - isWrong(a))) {
    if (tried.has(suspect) || !mayVary(suspect, claims())) continue;
    tried.add(suspect);
    const wide = await widen(inquiry, suspect, examiner);
    if (!wide) continue;
    inquiry.suspects[inquiry.suspects.indexOf(suspect)] = wide;
    widened.push(wide);
  }
  return widened;
}
