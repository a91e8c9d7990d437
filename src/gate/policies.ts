import type { Limits } from '../model/limits.js';
import { USUAL_CLAIM_DROP } from './worsening.js';

export interface Policy {
  /** Whether a run fails for being worse than its base, or an audit than its recent runs. */
  failsWhenWorse: boolean;
  /** The limits that it implies, unless someone wrote them. */
  defaults: Partial<Limits>;
}

const POLICIES: Readonly<Record<Limits['policy'], Policy>> = {
  threshold: { failsWhenWorse: false, defaults: {} },
  'no-worse': { failsWhenWorse: true, defaults: { 'max-claim-drop': USUAL_CLAIM_DROP } },
};

/** What the `policy` setting stands for. */
export const policyOf = ({ policy }: Pick<Limits, 'policy'>): Policy => POLICIES[policy];
