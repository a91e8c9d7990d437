// The table of the numbers that describe a variant. Summaries, limits, comparisons and every rendering read it.
import type { ReportCase } from '../model/case.js';
import { countSupported } from '../model/claim.js';
import { mean } from '../model/figures.js';
import type { LimitName, Limits } from '../model/limits.js';
import { byMark, MARKS, type MarkName, type MeasureName } from '../model/marks.js';
import { flawedShare, refusedShare, type ScoredResult, type VariantResult } from '../model/result.js';
import { formatScore, formatShare } from '../text/wording.js';

export interface Metric {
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
  /** Whether a fall in this answer's figure is no loss, so that a comparison takes it as unchanged. */
  excuses?(result: ScoredResult): boolean;
  /** The variant's figure, where its summary has one. */
  overall?(variant: VariantResult): number | null | undefined;
  /** The setting that bounds the variant's figure, and what a variant does that has this figure, or none. */
  limit?: { name: LimitName; says(figure: string, k: number): string; lacks?: string };
}

export const RECALL: Metric = {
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

export const SCORE: Metric = {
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

export const HALLUCINATIONS: Metric = {
  key: 'hallucination_rate',
  title: 'Hallucinations',
  noun: 'hallucination rate',
  better: 'lower',
  format: formatShare,
  of: (result) => flawedShare(result),
  overall: ({ hallucination_rate }) => hallucination_rate,
  limit: { name: 'max-hallucination-rate', says: (share) => `has unsupported claims in ${share} of its answers` },
};

export const SERIOUS_FLAWS: Metric = {
  key: 'serious_rate',
  title: 'Serious flaws',
  noun: 'rate of serious flaws',
  better: 'lower',
  format: formatShare,
  needs: 'severity',
  of: (result) => (result.samples[0]?.serious === undefined ? undefined : flawedShare(result, 'serious')),
  overall: ({ serious_rate }) => serious_rate,
  limit: { name: 'max-hallucination-rate', says: (share) => `has serious flaws in ${share} of its answers` },
};

export const REFUSALS: Metric = {
  key: 'refusal_rate',
  title: 'Refusals',
  noun: 'refusal rate',
  better: 'lower',
  format: formatShare,
  of: (result, { answerable }) => (answerable ? refusedShare(result) : undefined),
  overall: ({ refusal_rate }) => refusal_rate,
  limit: { name: 'max-refusal-rate', says: (share) => `refuses ${share} of the answerable questions` },
};

/** How much the answers say. It needs no reference answers, and may fall by up to `max-claim-drop`, or by any amount in an answer that keeps all its expected facts. */
export const SUPPORTED_CLAIMS: Metric = {
  key: 'supported_claims',
  title: 'Supported claims',
  noun: 'supported claims per answer',
  better: 'higher',
  format: (claims) => claims.toFixed(1),
  of: ({ samples, claims }, { answerable }) =>
    answerable ? mean(samples.map(({ supported }) => supported ?? countSupported(claims))) : undefined,
  excuses: ({ measures }) => measures?.completeness?.score === 1,
};

function markMetric(name: MarkName): Metric {
  const { key, title, noun, limit, says, lacks } = MARKS[name];
  return {
    key,
    title,
    noun,
    needs: name,
    better: 'higher',
    format: formatShare,
    of: ({ measures }) => measures?.[name]?.score,
    overall: (variant) => variant[key],
    limit: { name: limit, says, lacks },
  };
}

/** The metrics of the marks, by their keys. */
export const MARK_METRICS = byMark('key', markMetric);

export const { relevance: RELEVANCE, completeness: COMPLETENESS, citation_accuracy: CITATIONS } = MARK_METRICS;

/** Whether answers cite at all, which the accuracy of their citations leaves out. */
export const CITING: Metric = {
  key: 'citation_rate',
  title: 'Answers that cite',
  noun: 'share of answers that cite',
  needs: 'citations',
  better: 'higher',
  format: formatShare,
  of({ samples }) {
    const cites = samples.flatMap(({ citing }) => (citing ? Number(citing !== 'nothing') : []));
    return cites.length > 0 ? mean(cites) : undefined;
  },
  overall: ({ citation_rate }) => citation_rate,
  limit: {
    name: 'min-citation-accuracy',
    says: (share) => `cites in ${share} of its answers`,
    lacks: 'cites no passage',
  },
};

/** Causes before their effects: a miss in retrieval explains a low score, and an answer to another question is incomplete. */
export const METRICS: readonly Metric[] = [
  RECALL,
  SCORE,
  HALLUCINATIONS,
  SERIOUS_FLAWS,
  REFUSALS,
  ...Object.values(MARK_METRICS),
  CITING,
  SUPPORTED_CLAIMS,
];

/** The flaws that limits count. A claim that got no second reading is serious. */
export const countedFlaws = ({ flaws }: Pick<Limits, 'flaws'>, { serious_rate }: VariantResult): Metric =>
  flaws === 'serious' && serious_rate !== undefined ? SERIOUS_FLAWS : HALLUCINATIONS;

/** The measures that these limits cannot be checked without. */
export function measuresForLimits(limits: Limits): MeasureName[] {
  const isNeeded = (metric: Metric) => metric !== SERIOUS_FLAWS && metric.limit && limits[metric.limit.name] !== null;
  return [...new Set(METRICS.filter(isNeeded).flatMap(({ needs }) => needs ?? []))];
}
