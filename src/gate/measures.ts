// The table of what is measured about a variant. Summaries, limits, comparisons and every rendering read it.
import type { ReportCase } from '../model/case.js';
import { countSupported } from '../model/claim.js';
import { mean } from '../model/figures.js';
import type { LimitName, Limits } from '../model/limits.js';
import {
  flawedShare,
  type MarkName,
  type MeasureName,
  refusedShare,
  type ScoredResult,
  seriousShare,
  type VariantResult,
} from '../model/result.js';
import { formatScore, formatShare } from '../text/wording.js';

export interface Measure {
  /** Its key in a comparison's `measures`. */
  key: string;
  /** A column's heading, and the name in a sentence. */
  title: string;
  noun: string;
  better: 'higher' | 'lower';
  format(value: number, limit?: number | null): string;
  /** What the judge must take beside its first reading. */
  needs?: MeasureName;
  /** One answer's figure. Undefined leaves the answer out. */
  of(result: ScoredResult, goldenCase: ReportCase, limits: Pick<Limits, 'refusals'>): number | undefined;
  /** What an answer counts as when it lacks a figure that it had on the base. */
  ifLost?: number;
  /** The variant's figure, where its summary has one. */
  overall?(variant: VariantResult): number | null | undefined;
  /** The setting that bounds the variant's figure, and what a variant does that has this figure, or none. */
  limit?: { name: LimitName; says(figure: string, k: number): string; lacks?: string };
}

const mark = (name: MarkName): Pick<Measure, 'needs' | 'better' | 'format' | 'of'> => ({
  needs: name,
  better: 'higher',
  format: formatShare,
  of: ({ measures }) => measures?.[name]?.score,
});

export const RECALL: Measure = {
  key: 'recall',
  title: 'Recall',
  noun: 'recall',
  better: 'higher',
  format: formatShare,
  of: ({ retrieval }) => retrieval?.in_top_k,
  ifLost: 0,
  overall: ({ retrieval }) => retrieval?.recall_at_k,
  limit: {
    name: 'min-recall',
    says: (share, k) => `retrieves an expected passage in the top ${k} for ${share} of cases`,
  },
};

export const SCORE: Measure = {
  key: 'score',
  title: 'Score',
  noun: 'score',
  better: 'higher',
  format: formatScore,
  of({ score, samples }, { answerable }, { refusals }) {
    if (refusals === 'zero' || !answerable) return score;
    const answered = samples.filter(({ refused }) => !refused);
    return answered.length > 0 ? mean(answered.map((sample) => sample.score)) : undefined;
  },
  overall: ({ score }) => score,
  limit: { name: 'threshold', says: (score) => `scores ${score}` },
};

export const HALLUCINATIONS: Measure = {
  key: 'hallucination_rate',
  title: 'Hallucinations',
  noun: 'hallucination rate',
  better: 'lower',
  format: formatShare,
  of: flawedShare,
  overall: ({ hallucination_rate }) => hallucination_rate,
  limit: { name: 'max-hallucination-rate', says: (share) => `has unsupported claims in ${share} of its answers` },
};

export const SERIOUS_FLAWS: Measure = {
  key: 'serious_rate',
  title: 'Serious flaws',
  noun: 'rate of serious flaws',
  better: 'lower',
  format: formatShare,
  needs: 'severity',
  of: (result) => (result.samples[0]?.serious === undefined ? undefined : seriousShare(result)),
  overall: ({ serious_rate }) => serious_rate,
  limit: { name: 'max-hallucination-rate', says: (share) => `has serious flaws in ${share} of its answers` },
};

export const REFUSALS: Measure = {
  key: 'refusal_rate',
  title: 'Refusals',
  noun: 'refusal rate',
  better: 'lower',
  format: formatShare,
  of: (result, { answerable }) => (answerable ? refusedShare(result) : undefined),
  overall: ({ refusal_rate }) => refusal_rate,
  limit: { name: 'max-refusal-rate', says: (share) => `refuses ${share} of the answerable questions` },
};

/** How much the answers say. It needs no reference answers, and may fall by up to `max-claim-drop`. */
export const SUPPORTED_CLAIMS: Measure = {
  key: 'supported_claims',
  title: 'Supported claims',
  noun: 'supported claims per answer',
  better: 'higher',
  format: (claims) => claims.toFixed(1),
  of: ({ samples, claims }, { answerable }) =>
    answerable ? mean(samples.map(({ supported }) => supported ?? countSupported(claims))) : undefined,
};

export const RELEVANCE: Measure = {
  ...mark('relevance'),
  key: 'relevance',
  title: 'Relevance',
  noun: 'relevance',
  overall: ({ relevance }) => relevance,
  limit: { name: 'min-relevance', says: (share) => `addresses ${share} of the questions` },
};

export const COMPLETENESS: Measure = {
  ...mark('completeness'),
  key: 'completeness',
  title: 'Completeness',
  noun: 'completeness',
  overall: ({ completeness }) => completeness,
  limit: { name: 'min-completeness', says: (share) => `states ${share} of the expected facts` },
};

export const CITATIONS: Measure = {
  ...mark('citations'),
  key: 'citation_accuracy',
  title: 'Citations',
  noun: 'citation accuracy',
  overall: ({ citation_accuracy }) => citation_accuracy,
  limit: {
    name: 'min-citation-accuracy',
    says: (share) => `has a citation accuracy of ${share}`,
    lacks: 'cites no passage',
  },
};

/** Causes before their effects: a miss in retrieval explains a low score, and an answer to another question is incomplete. */
export const MEASURES: readonly Measure[] = [
  RECALL,
  SCORE,
  HALLUCINATIONS,
  SERIOUS_FLAWS,
  REFUSALS,
  RELEVANCE,
  COMPLETENESS,
  CITATIONS,
  SUPPORTED_CLAIMS,
];

/** The flaws that limits count. A claim that got no second reading is serious. */
export const countedFlaws = ({ flaws }: Pick<Limits, 'flaws'>, { serious_rate }: VariantResult): Measure =>
  flaws === 'serious' && serious_rate !== undefined ? SERIOUS_FLAWS : HALLUCINATIONS;

/** The measures that these limits cannot be checked without. */
export function measuresForLimits(limits: Limits): MeasureName[] {
  const isNeeded = (measure: Measure) =>
    measure === SERIOUS_FLAWS ? limits.flaws === 'serious' : measure.limit && limits[measure.limit.name] !== null;
  return MEASURES.filter(isNeeded).flatMap(({ needs }) => needs ?? []);
}
