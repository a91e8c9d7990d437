import { TOLERANCE } from '../../text/wording.js';
import { wilsonInterval } from './wilson.js';

/** One answer: its label, whether the judge found an unsupported claim in it, and the judge's score. */
export interface LabelledVerdict {
  unfaithful: boolean;
  flagged: boolean;
  score: number;
}

/** Positive means unfaithful. */
export interface Confusion {
  true_positive: number;
  false_positive: number;
  true_negative: number;
  false_negative: number;
}

/** A figure is null where it is undefined, as most are when every label is the same. */
export interface Agreement {
  confusion: Confusion;
  balanced_accuracy: number | null;
  balanced_accuracy_interval: [number, number] | null;
  precision: number | null;
  recall: number | null;
  auroc: number | null;
  kappa: number | null;
  /** The limit at which "fail when the score is below it" has the best balanced accuracy; 0 if none beats chance. */
  suggested_min_case_score: number | null;
  /** Measured on the answers that chose the limit, so it flatters a small set. */
  suggested_balanced_accuracy: number | null;
}

/** How well a judge's verdicts agree with the labels. */
export function agreement(items: readonly LabelledVerdict[]): Agreement {
  const unfaithful = items.filter((item) => item.unfaithful);
  const faithful = items.filter((item) => !item.unfaithful);
  const caught = unfaithful.filter((item) => item.flagged).length;
  const cleared = faithful.filter((item) => !item.flagged).length;
  const confusion = {
    true_positive: caught,
    false_positive: faithful.length - cleared,
    true_negative: cleared,
    false_negative: unfaithful.length - caught,
  };
  const bothLabels = unfaithful.length > 0 && faithful.length > 0;
  const balanced = bothLabels ? balancedAccuracy(confusion) : null;
  const [bad, good] = [ascendingScores(unfaithful), ascendingScores(faithful)];
  const suggestion = bothLabels ? bestLimit(bad, good) : null;
  return {
    confusion,
    balanced_accuracy: balanced?.value ?? null,
    balanced_accuracy_interval: balanced?.interval ?? null,
    precision: ratio(caught, caught + confusion.false_positive),
    recall: ratio(caught, unfaithful.length),
    auroc: auroc(bad, good),
    kappa: kappa(confusion),
    suggested_min_case_score: suggestion?.limit ?? null,
    suggested_balanced_accuracy: suggestion?.accuracy ?? null,
  };
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function ascendingScores(items: readonly LabelledVerdict[]): number[] {
  return items.map((item) => item.score).sort((a, b) => a - b);
}

/** The two rates come from different answers, so the margins of their Wilson intervals add in squares (Newcombe). */
function balancedAccuracy(confusion: Confusion): { value: number; interval: [number, number] } {
  const rate = (right: number, wrong: number) => {
    const value = right / (right + wrong);
    const [low, high] = wilsonInterval(right, right + wrong);
    return { value, below: value - low, above: high - value };
  };
  const recall = rate(confusion.true_positive, confusion.false_negative);
  const specificity = rate(confusion.true_negative, confusion.false_positive);
  const value = (recall.value + specificity.value) / 2;
  const below = Math.hypot(recall.below, specificity.below) / 2;
  const above = Math.hypot(recall.above, specificity.above) / 2;
  return { value, interval: [value - below, value + above] };
}

/** Cohen's kappa, in the form that a two-by-two table reduces it to. */
function kappa({ true_positive: tp, false_positive: fp, true_negative: tn, false_negative: fn }: Confusion) {
  return ratio(2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn));
}

/** The chance that an unfaithful answer scores below a faithful one, with a tie counted as half. */
function auroc(bad: readonly number[], good: readonly number[]): number | null {
  let wins = 0;
  for (const score of good) wins += (countBelow(bad, score - TOLERANCE) + countBelow(bad, score + TOLERANCE)) / 2;
  return ratio(wins, bad.length * good.length);
}

/**
 * Only limits with two decimals are tried, compared as the gate compares them: rounding the best limit afterwards
 * could move it across a score. Of neighbouring limits that tie, the middle one leaves a margin on both sides.
 */
function bestLimit(bad: readonly number[], good: readonly number[]): { limit: number; accuracy: number } {
  // Balanced accuracy less a half, scaled to a whole number so that ties are exact.
  const merits = Array.from({ length: 101 }, (_, hundredths) => {
    const limit = hundredths / 100 - TOLERANCE;
    return countBelow(bad, limit) * good.length - countBelow(good, limit) * bad.length;
  });
  const best = Math.max(...merits);
  if (best <= 0) return { limit: 0, accuracy: 0.5 };
  const first = merits.indexOf(best);
  let last = first;
  while (merits[last + 1] === best) last++;
  return { limit: Math.round((first + last) / 2) / 100, accuracy: 0.5 + best / (2 * bad.length * good.length) };
}

function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
