import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agreement } from '../../../src/gate/statistics/agreement.js';

const times = (amount: number, value: number) => Array<number>(amount).fill(value);

function labelled(unfaithful: number[], faithful: number[]) {
  return [
    ...unfaithful.map((score) => ({ unfaithful: true, flagged: score < 1, score })),
    ...faithful.map((score) => ({ unfaithful: false, flagged: score < 1, score })),
  ];
}

describe('agreement', () => {
  it('reports the confusion matrix and the figures that follow from it', () => {
    const items = labelled([...times(56, 0.5), ...times(14, 1)], [...times(48, 0.5), ...times(32, 1)]);
    expect(agreement(items)).toMatchObject({
      confusion: { true_positive: 56, false_negative: 14, false_positive: 48, true_negative: 32 },
      recall: 0.8,
      precision: 56 / 104,
      balanced_accuracy: expect.closeTo(0.6, 12),
      // (1 + d) / 2, for d from confint_proportions_2indep(56, 70, 48, 80, method='newcomb') in statsmodels 0.15.0.
      balanced_accuracy_interval: [expect.closeTo(0.52621574, 7), expect.closeTo(0.66693633, 7)],
      // From cohen_kappa_score in scikit-learn 1.9.1.
      kappa: expect.closeTo(0.19410745, 7),
    });
  });

  it('counts a tie as half in the AUROC', () => {
    // 12 wins and 5 ties in 20 pairs; roc_auc_score in scikit-learn 1.9.1 agrees.
    expect(agreement(labelled([0, 0.5, 0.75, 1], [0.5, 0.75, 1, 1, 1])).auroc).toBe(0.725);
  });

  it('does not claim certainty for a judge that is right on a few answers', () => {
    const result = agreement(labelled(times(15, 0), times(15, 1)));
    expect(result).toMatchObject({ balanced_accuracy: 1, precision: 1, recall: 1, auroc: 1, kappa: 1 });
    // Wilson's lower limit for 15 of 15 is 0.7961.
    expect(result.balanced_accuracy_interval).toEqual([expect.closeTo(1 - (1 - 0.7961) / Math.SQRT2, 4), 1]);
  });

  it('suggests failing nothing when no limit beats chance', () => {
    expect(agreement(labelled([1, 1], [0, 0]))).toMatchObject({
      balanced_accuracy: 0,
      auroc: 0,
      kappa: -1,
      suggested_min_case_score: 0,
      suggested_balanced_accuracy: 0.5,
    });
  });

  it('suggests the middle of the gap that separates the labels', () => {
    expect(agreement(labelled([0.2, 0.5], [0.79, 0.9, 1]))).toMatchObject({
      suggested_min_case_score: 0.65,
      suggested_balanced_accuracy: 1,
    });
  });

  it('lets a score that equals the limit pass, as the gate does', () => {
    expect(agreement(labelled([0.845], [0.85 - 1e-12]))).toMatchObject({
      suggested_min_case_score: 0.85,
      suggested_balanced_accuracy: 1,
    });
  });

  it('has no precision when nothing is flagged', () => {
    expect(agreement(labelled([1], [1]))).toMatchObject({ precision: null, recall: 0, kappa: 0, auroc: 0.5 });
  });

  it('gives only what one label can show', () => {
    expect(agreement(labelled([0.5, 1], []))).toEqual({
      confusion: { true_positive: 1, false_positive: 0, true_negative: 0, false_negative: 1 },
      balanced_accuracy: null,
      balanced_accuracy_interval: null,
      precision: 1,
      recall: 0.5,
      auroc: null,
      kappa: 0,
      suggested_min_case_score: null,
      suggested_balanced_accuracy: null,
    });
    expect(agreement(labelled([], [1, 1]))).toMatchObject({ recall: null, kappa: null });
  });

  it('has no figures without answers', () => {
    const { confusion, ...figures } = agreement([]);
    expect(Object.values(confusion)).toEqual([0, 0, 0, 0]);
    expect(Object.values(figures)).toEqual(Array(8).fill(null));
  });

  it('matches a comparison of every pair and a trial of every limit', () => {
    const scores = fc.array(
      fc.nat(12).map((part) => part / 12),
      { minLength: 1 },
    );
    const property = fc.property(scores, scores, (bad, good) => {
      const result = agreement(labelled(bad, good));
      const wins = bad.flatMap((low) => good.map((high) => (Math.sign(high - low) + 1) / 2));
      expect(result.auroc).toBeCloseTo(wins.reduce((sum, win) => sum + win) / wins.length, 12);

      const failing = (all: number[], limit: number) => all.filter((score) => score < limit).length / all.length;
      const accuracyAt = (limit: number) => (failing(bad, limit) + 1 - failing(good, limit)) / 2;
      const best = Math.max(...Array.from({ length: 101 }, (_, hundredths) => accuracyAt(hundredths / 100)));
      expect(result.suggested_balanced_accuracy).toBeCloseTo(best, 12);
      expect(accuracyAt(result.suggested_min_case_score ?? Number.NaN)).toBeCloseTo(best, 12);
    });
    fc.assert(property, { seed: 1 });
  });
});
