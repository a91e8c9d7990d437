import type { Sightings } from '../model/fault.js';
import type { FoundFault } from './faults.js';
import type { CasePair, Said, SideName } from './pair.js';

/** What one answer shows of a fault. `sentence` is the one that states the fault's claim, or its expected fact. */
export interface Look {
  said: Said;
  hasFault: boolean;
  sentence?: string;
}

/** A fault that was found on one side, and that the other side may lack. */
export interface Suspect {
  fault: FoundFault;
  owner: SideName;
  looks: Record<SideName, Look[]>;
  /** `shared`: the other side's judged answer has it too. `confirmed`: only its owner has it, as far as can be told. */
  finding: 'open' | 'shared' | 'dismissed' | 'confirmed' | 'unsettled';
}

/** The inquiry into one case. */
export interface Inquiry extends CasePair {
  suspects: Suspect[];
  /** The answers that were asked for again. */
  asked: Said[];
  /** Why its open suspects could not be settled. */
  failure?: string;
}

export const sightingsOn = ({ looks }: Suspect, side: SideName): Sightings => ({
  seen: looks[side].filter(({ hasFault }) => hasFault).length,
  of: looks[side].length,
});

/** Whether a side has a fault often enough for it to be known there, and for its going to be a fix. */
export const isUsual = ({ seen, of }: Sightings): boolean => seen >= 0.75 * of;

export const withFinding = ({ suspects }: Inquiry, finding: Suspect['finding']): Suspect[] =>
  suspects.filter((suspect) => suspect.finding === finding);

export function giveUp(
  inquiry: Inquiry,
  failure: string,
  suspects: readonly Suspect[] = withFinding(inquiry, 'open'),
): void {
  inquiry.failure ??= failure;
  for (const suspect of suspects) suspect.finding = 'unsettled';
}
