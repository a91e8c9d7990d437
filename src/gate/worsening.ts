// Reads a comparison with the base: in what a variant is worse, and how to say so.
import type { Change, Comparison } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import type { VariantResult } from '../model/result.js';
import { count, TOLERANCE } from '../text/wording.js';
import {
  COMPLETENESS,
  HALLUCINATIONS,
  METRICS,
  type Metric,
  REFUSALS,
  RELEVANCE,
  SCORE,
  SERIOUS_FLAWS,
  SUPPORTED_CLAIMS,
} from './metrics.js';

export interface Worsening {
  measure: Metric;
  change: Change;
}

/** The share of its supported claims that a variant may lose, where `max-claim-drop` does not say. */
export const USUAL_CLAIM_DROP = 1 / 3;

export const losesClaims = ({ verdict, before, now }: Change, limit: number | null): boolean =>
  verdict === 'worse' && 1 - now / before > (limit ?? USUAL_CLAIM_DROP) + TOLERANCE;

/** The measures in which a variant is significantly worse. How much it says is left to `claimLoss`. */
export const worsenedIn = (comparison: Comparison | undefined): Worsening[] =>
  METRICS.flatMap((measure) => {
    const change = comparison?.measures?.[measure.key];
    return change?.verdict === 'worse' && measure !== SUPPORTED_CLAIMS ? { measure, change } : [];
  });

/** A shorter answer is often a better one, so a loss of supported claims must be large as well as significant. */
export function claimLoss(comparison: Comparison | undefined, limits: Limits): Worsening[] {
  const change = comparison?.measures?.[SUPPORTED_CLAIMS.key];
  return change && losesClaims(change, limits['max-claim-drop']) ? [{ measure: SUPPORTED_CLAIMS, change }] : [];
}

const NOTABLE_FALL = 0.1;

/** The metrics whose fall no single answer shows, as a flaw or a refusal does. `claimLoss` covers the number of claims. */
const QUIET_METRICS = METRICS.filter((each) => each.better === 'higher' && each !== SCORE && each !== SUPPORTED_CLAIMS);

/** Those of them that fell a long way, significantly or not. */
export const slipsIn = ({ measures }: Comparison): Worsening[] =>
  QUIET_METRICS.flatMap((measure) => {
    const change = measures?.[measure.key];
    return change && -change.delta >= NOTABLE_FALL - TOLERANCE ? { measure, change } : [];
  });

export const describeChange = ({ noun, format }: Metric, { before, now }: Change): string =>
  `${noun} ${now < before ? 'fell' : 'rose'} from ${format(before)} to ${format(now, before)}`;

/** Whether the cases that both sides have give another figure than all of the variant's do. */
export function differsOverall({ overall, format }: Metric, { now }: Change, variant: VariantResult): boolean {
  const figure = overall?.(variant);
  return figure != null && format(figure) !== format(now);
}

/** One fault shows in several figures. A headline needs only the first of them, and the table has the others. */
const EFFECTS = new Map([
  [HALLUCINATIONS, [SCORE, SERIOUS_FLAWS]],
  [REFUSALS, [SCORE, RELEVANCE, COMPLETENESS]],
]);

export function describeWorsening(variant: VariantResult, worse: readonly Worsening[]): string {
  const effects = worse.flatMap(({ measure }) => EFFECTS.get(measure) ?? []);
  const changes = worse
    .filter(({ measure }) => !effects.includes(measure))
    .map(({ measure, change }) => {
      const among = differsOverall(measure, change, variant) ? ` in the ${count(change.pairs, 'case')} compared` : '';
      return `${describeChange(measure, change)}${among}`;
    });
  return `${variant.name} is worse than on the base: ${changes.join('; ')}.`;
}
