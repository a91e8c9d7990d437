import type { Comparison } from '../model/comparison.js';
import type { Limits } from '../model/limits.js';
import type { Check } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { isScored } from '../model/result.js';
import {
  count,
  formatScore,
  formatScoreLimit,
  formatShare,
  formatShareLimit,
  listSome,
  TOLERANCE,
} from '../text/wording.js';
import { type CasesById, countedScore } from './case-score.js';

export interface Subject {
  variant: VariantResult;
  limits: Limits;
  cases: CasesById;
  k: number;
  againstBase?: Comparison;
}

type Finding = Pick<Check, 'limit' | 'outcome' | 'message'> & { cases?: string[] };
/** Undefined when the limit is off or does not apply to the variant. */
type Rule = (subject: Subject) => Finding | undefined;

const isBelow = (value: number, limit: number): boolean => value < limit - TOLERANCE;
const outcomeOf = (missed: boolean): Check['outcome'] => (missed ? 'failed' : 'passed');

function errorRule({ variant: { name, errors, cases }, limits }: Subject): Finding {
  const limit = limits['max-error-rate'];
  const rate = errors / Math.max(1, cases.length);
  const missed = isBelow(limit, rate);
  const bound = `${missed ? 'above' : 'within'} the max-error-rate of ${formatShareLimit(limit)}`;
  return {
    limit: 'max-error-rate',
    outcome: missed ? 'incomplete' : 'passed',
    message: `${name} has no verdict for ${errors} of ${count(cases.length, 'case')} (${formatShare(rate, limit)}), ${bound}.`,
    cases: missed ? cases.filter(({ status }) => status === 'error').map(({ id }) => id) : [],
  };
}

const threshold: Rule = ({ variant: { name, score, refusal_rate }, limits: { threshold: limit }, cases }) => {
  // Refusals of unanswerable cases alone would make a perfect score.
  if (refusal_rate === null && (score === null || [...cases.values()].some(({ answerable }) => answerable))) {
    return {
      limit: 'threshold',
      outcome: 'incomplete',
      message: `${name} has no scored ${score === null ? '' : 'answerable '}case.`,
    };
  }
  if (score === null) return undefined;
  const missed = isBelow(score, limit);
  const message = `${name} scores ${formatScore(score, limit)}, ${missed ? 'below' : 'meeting'} the threshold of ${formatScoreLimit(limit)}.`;
  return { limit: 'threshold', outcome: outcomeOf(missed), message };
};

/** Saying nothing is perfectly faithful, so no setting lets it pass. */
const answersSomething: Rule = ({ variant: { name, refusal_rate } }) =>
  refusal_rate === 1
    ? { limit: 'refusals', outcome: 'failed', message: `${name} refuses every answerable question.` }
    : undefined;

const minCaseScore: Rule = ({ variant, limits, cases }) => {
  const limit = limits['min-case-score'];
  if (limit === null) return undefined;
  const low = variant.cases
    .map((result) => ({ id: result.id, score: countedScore(result, cases, limits.refusals) ?? 1 }))
    .filter(({ id, score }) => !cases.get(id)?.waive && isBelow(score, limit))
    .sort((a, b) => a.score - b.score);
  const message = `${variant.name} has ${count(low.length, 'case')} below the min-case-score of ${formatScoreLimit(limit)}`;
  const worst = listSome(
    low.map(({ id, score }) => `${id} (${formatScore(score, limit)})`),
    2,
  );
  return {
    limit: 'min-case-score',
    outcome: outcomeOf(low.length > 0),
    message: low.length > 0 ? `${message}: ${worst}.` : `${message}.`,
    cases: low.map(({ id }) => id),
  };
};

function rateRule(
  name: 'max-hallucination-rate' | 'max-refusal-rate',
  key: 'hallucination_rate' | 'refusal_rate',
  says: (rate: string) => string,
): Rule {
  return ({ variant, limits }) => {
    const [rate, limit] = [variant[key], limits[name]];
    if (rate === null || limit === null) return undefined;
    const missed = isBelow(limit, rate);
    const bound = `${missed ? 'above' : 'within'} the ${name} of ${formatShareLimit(limit)}`;
    return {
      limit: name,
      outcome: outcomeOf(missed),
      message: `${variant.name} ${says(formatShare(rate, limit))}, ${bound}.`,
    };
  };
}

const minRecall: Rule = ({ variant: { name, source, retrieval, cases: results }, limits, cases, k }) => {
  const limit = limits['min-recall'];
  if (limit === null || !source.retrieves) return undefined;
  const unmeasured = results.filter(
    (result) => isScored(result) && !result.retrieval && cases.get(result.id)?.expected_passages.length,
  );
  if (!retrieval || unmeasured.length > 0) {
    const which = retrieval ? `${unmeasured.length} of the cases` : 'the cases';
    const message = `${name} returned no passages for ${which} with expected_passages, so min-recall cannot be checked. Return them with each answer, as [] when nothing is found.`;
    return { limit: 'min-recall', outcome: 'incomplete', message };
  }
  const missed = isBelow(retrieval.recall_at_k, limit);
  const found = `an expected passage in the top ${k} for ${formatShare(retrieval.recall_at_k, limit)} of cases`;
  const message = `${name} retrieves ${found}, ${missed ? 'below' : 'meeting'} the min-recall of ${formatShareLimit(limit)}.`;
  return { limit: 'min-recall', outcome: outcomeOf(missed), message };
};

const maxRegression: Rule = ({ variant: { name }, limits, againstBase }) => {
  const limit = limits['max-regression'];
  if (limit === null || !againstBase) return undefined;
  const drop = -againstBase.delta;
  const missed = againstBase.verdict === 'worse' && isBelow(limit, drop);
  const bound = `the max-regression of ${formatScoreLimit(limit)}`;
  const message = missed
    ? `${name} scores ${formatScore(drop, limit)} less than on the base, a significant drop beyond ${bound}.`
    : `${name} has no significant drop beyond ${bound}.`;
  return { limit: 'max-regression', outcome: outcomeOf(missed), message };
};

const maxNewlyFlawed: Rule = ({ variant: { name }, limits, cases, againstBase }) => {
  const limit = limits['max-newly-flawed'];
  if (limit === null || !againstBase) return undefined;
  const ids = againstBase.newly_flawed.filter((id) => !cases.get(id)?.waive);
  const missed = ids.length > limit;
  const message = `${name} has ${count(ids.length, 'newly flawed answer')}, ${missed ? 'above' : 'within'} the max-newly-flawed of ${limit}.`;
  return { limit: 'max-newly-flawed', outcome: outcomeOf(missed), message, cases: missed ? ids : [] };
};

/** Causes before their effects: a miss in retrieval explains a low score. */
const RULES: readonly Rule[] = [
  minRecall,
  answersSomething,
  threshold,
  maxRegression,
  maxNewlyFlawed,
  rateRule(
    'max-hallucination-rate',
    'hallucination_rate',
    (rate) => `has unsupported claims in ${rate} of its answers`,
  ),
  rateRule('max-refusal-rate', 'refusal_rate', (rate) => `refuses ${rate} of the answerable questions`),
  minCaseScore,
];

/** Holds a variant against every limit. With too many errors its other figures mean little, and are not checked. */
export function checkVariant(subject: Subject, { errorsOnly = false } = {}): Check[] {
  const errors = errorRule(subject);
  const others = errorsOnly || errors.outcome !== 'passed' ? [] : RULES.flatMap((rule) => rule(subject) ?? []);
  return [...others, errors].map((finding) => ({
    variant: subject.variant.name,
    ...finding,
    cases: finding.cases ?? [],
  }));
}
