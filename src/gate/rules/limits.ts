// Each limit: which way loosens it, whether it needs a base, and its check. Most follow from a row of the metrics.

import type { LimitName, Limits } from '../../model/limits.js';
import { byMark, MARKS } from '../../model/marks.js';
import type { Check } from '../../model/report.js';
import { isScored, type VariantResult } from '../../model/result.js';
import {
  count,
  formatScore,
  formatScoreLimit,
  formatShare,
  formatShareLimit,
  listSome,
  TOLERANCE,
} from '../../text/wording.js';
import {
  CITATIONS,
  CITING,
  countedFlaws,
  HALLUCINATIONS,
  MARK_METRICS,
  type Metric,
  RECALL,
  REFUSALS,
  SCORE,
  SERIOUS_FLAWS,
  SUPPORTED_CLAIMS,
} from '../metrics.js';
import { policyOf } from '../policies.js';
import { describeChange, describeWorsening, losesClaims, USUAL_CLAIM_DROP, worsenedIn } from '../worsening.js';
import { forEachVariant, type Rule, type Subject } from './rule.js';

type CheckResult = Pick<Check, 'outcome' | 'message'> & Partial<Pick<Check, 'cases' | 'measure'>>;

interface Limit {
  /** Which way the setting moves to make the gate easier to pass, or the value that does so. */
  looser: 'lower' | 'higher' | { value: string | boolean };
  needsBase?(limits: Limits): boolean;
  /** Gives nothing when the limit is off or does not apply. Null for a setting that only changes how others are checked. */
  check: ((subject: Subject) => CheckResult | undefined) | null;
}

const isBelow = (value: number, limit: number): boolean => value < limit - TOLERANCE;
const outcomeOf = (missed: boolean): Check['outcome'] => (missed ? 'failed' : 'passed');
const isSet = (name: LimitName) => (limits: Limits) => limits[name] !== null;

/** Holds a variant's figure against the limit of its row. A measure that was not taken is never a good mark. */
function bound(measure: Metric, { variant, limits, k, measures }: Subject): CheckResult | undefined {
  const { key, limit: row, better, format, needs, noun } = measure;
  const [figure, limit] = [measure.overall?.(variant), row && limits[row.name]];
  if (!row || typeof limit !== 'number') return undefined;
  if (needs && !measures?.[needs]) {
    const message = `${row.name} cannot be checked, because ${needs} was not measured. Judge with Claude, and if you use shards, set it for each shard too.`;
    return { outcome: 'incomplete', message };
  }
  if (figure == null) {
    const message = `${variant.name} ${row.lacks ?? `has no answer whose ${noun} can be measured`}, so it does not meet ${row.name}.`;
    return needs && limit > 0 ? { outcome: 'failed', message, measure: key } : undefined;
  }
  const missed = better === 'higher' ? isBelow(figure, limit) : isBelow(limit, figure);
  const side = better === 'higher' ? (missed ? 'below' : 'meeting') : missed ? 'above' : 'within';
  const message = `${variant.name} ${row.says(format(figure, limit), k)}, ${side} the ${row.name} of ${format(limit, limit)}.`;
  return { outcome: outcomeOf(missed), message, ...(needs && { measure: key }) };
}

const limitOn = (metric: Metric, check: Limit['check'] = (subject) => bound(metric, subject)): Limit => ({
  looser: metric.better === 'higher' ? 'lower' : 'higher',
  check,
});

function recall(subject: Subject): CheckResult | undefined {
  const {
    variant: { name, source, retrieval, cases: results },
    limits,
    cases,
  } = subject;
  if (limits['min-recall'] === null || !source.retrieves) return undefined;
  const unmeasured = results.filter(
    (result) => isScored(result) && !result.retrieval && cases.get(result.id)?.expected_passages.length,
  );
  if (retrieval && unmeasured.length === 0) return bound(RECALL, subject);
  const which = retrieval ? `${unmeasured.length} of the cases` : 'the cases';
  const withoutIds = unmeasured.filter(({ passages }) => passages?.some(({ unnamed }) => unnamed));
  const message =
    withoutIds.length > 0
      ? `${name} returned passages without ids for ${count(withoutIds.length, 'case')} whose expected_passages have no text to match, so min-recall cannot be checked. Return each passage as {"id", "text"} with the id that expected_passages uses, or give those cases the text of their expected passages.`
      : `${name} returned no passages for ${which} with expected_passages, so min-recall cannot be checked. Return them with each answer, as [] when nothing is found.`;
  return { outcome: 'incomplete', message };
}

/** Bounds how often answers cite as well as how rightly, so that a system cannot meet the limit by citing less. */
function citations(subject: Subject): CheckResult | undefined {
  const often = bound(CITING, subject);
  const rightly = subject.variant.citation_accuracy === undefined ? undefined : bound(CITATIONS, subject);
  return rightly && (rightly.outcome !== 'passed' || often?.outcome === 'passed') ? rightly : often;
}

function threshold(subject: Subject): CheckResult | undefined {
  const { name, score, refusal_rate } = subject.variant;
  // Refusals of unanswerable cases alone would make a perfect score.
  if (refusal_rate === null && (score === null || [...subject.cases.values()].some(({ answerable }) => answerable))) {
    return { outcome: 'incomplete', message: `${name} has no scored ${score === null ? '' : 'answerable '}case.` };
  }
  return bound(SCORE, subject);
}

/** Saying nothing is perfectly faithful, so no setting lets it pass. */
const answersSomething = ({ variant: { name, refusal_rate } }: Subject): CheckResult | undefined =>
  refusal_rate === 1 ? { outcome: 'failed', message: `${name} refuses every answerable question.` } : undefined;

function minCaseScore({ variant, limits, cases }: Subject): CheckResult | undefined {
  const limit = limits['min-case-score'];
  if (limit === null) return undefined;
  const low = variant.cases
    .filter(isScored)
    .flatMap((result) => {
      const goldenCase = cases.get(result.id);
      const score = (goldenCase && !goldenCase.waive ? SCORE.of(result, goldenCase, limits) : undefined) ?? 1;
      return isBelow(score, limit) ? { id: result.id, score } : [];
    })
    .sort((a, b) => a.score - b.score);
  const message = `${variant.name} has ${count(low.length, 'case')} below the min-case-score of ${formatScoreLimit(limit)}`;
  const worst = listSome(
    low.map(({ id, score }) => `${id} (${formatScore(score, limit)})`),
    2,
  );
  return {
    outcome: outcomeOf(low.length > 0),
    message: low.length > 0 ? `${message}: ${worst}.` : `${message}.`,
    cases: low.map(({ id }) => id),
  };
}

function maxRegression({ variant: { name }, limits, againstBase }: Subject): CheckResult | undefined {
  const limit = limits['max-regression'];
  if (limit === null || !againstBase) return undefined;
  const drop = -againstBase.delta;
  const missed = againstBase.verdict === 'worse' && isBelow(limit, drop);
  const beyond = `beyond the max-regression of ${formatScoreLimit(limit)}`;
  const message = missed
    ? `${name} scores ${formatScore(drop, limit)} less than on the base, a significant drop ${beyond}.`
    : `${name} has no significant drop ${beyond}.`;
  return { outcome: outcomeOf(missed), message };
}

function maxNewlyFlawed({ variant, limits, cases, againstBase }: Subject): CheckResult | undefined {
  const limit = limits['max-newly-flawed'];
  if (limit === null || !againstBase) return undefined;
  const ids = againstBase.newly_flawed.filter((id) => !cases.get(id)?.waive);
  const missed = ids.length > limit;
  const what = count(
    ids.length,
    countedFlaws(limits, variant) === SERIOUS_FLAWS ? 'newly and seriously flawed answer' : 'newly flawed answer',
  );
  const message = `${variant.name} has ${what}, ${missed ? 'above' : 'within'} the max-newly-flawed of ${limit}.`;
  return { outcome: outcomeOf(missed), message, cases: missed ? ids : [] };
}

function maxClaimDrop({ variant: { name }, limits, againstBase }: Subject): CheckResult | undefined {
  const [limit, change] = [limits['max-claim-drop'], againstBase?.measures?.[SUPPORTED_CLAIMS.key]];
  if (limit === null || !change) return undefined;
  const missed = losesClaims(change, limit);
  const beyond = `beyond the max-claim-drop of ${limit === USUAL_CLAIM_DROP ? 'a third' : formatShareLimit(limit)}`;
  const message = missed
    ? `${name} says less than on the base: ${describeChange(SUPPORTED_CLAIMS, change)}, ${beyond}.`
    : `${name} has no significant loss of supported claims ${beyond}.`;
  return { outcome: outcomeOf(missed), message, measure: SUPPORTED_CLAIMS.key };
}

function noWorse({ variant, limits, againstBase }: Subject): CheckResult | undefined {
  if (!policyOf(limits).failsWhenWorse || !againstBase) return undefined;
  const worse = worsenedIn(againstBase);
  if (worse.length === 0)
    return { outcome: 'passed', message: `${variant.name} is not significantly worse than on the base.` };
  return { outcome: 'failed', message: describeWorsening(variant, worse), measure: worse[0]?.measure.key };
}

/** Recorded answers took no time, and a prompt's are Claude's and may be cached. */
const isTimed = ({ kind }: VariantResult['source']): boolean => ['command', 'url', 'function'].includes(kind);

function maxLatency({ variant: { name, source, latency }, limits }: Subject): CheckResult | undefined {
  const limit = limits['max-latency'];
  if (limit === null || !isTimed(source)) return undefined;
  if (!latency.answer_ms)
    return { outcome: 'incomplete', message: `${name} has no timed answer to hold to max-latency.` };
  const seconds = Math.round(latency.answer_ms.p95) / 1000;
  const missed = isBelow(limit, seconds);
  const message = `${name} takes ${seconds} s at the 95th percentile, ${missed ? 'above' : 'within'} the max-latency of ${limit} s.`;
  return { outcome: outcomeOf(missed), message };
}

function maxErrorRate({ variant: { name, errors, cases }, limits }: Subject): CheckResult {
  const limit = limits['max-error-rate'];
  const rate = errors / Math.max(1, cases.length);
  const missed = isBelow(limit, rate);
  const side = `${missed ? 'above' : 'within'} the max-error-rate of ${formatShareLimit(limit)}`;
  return {
    outcome: missed ? 'incomplete' : 'passed',
    message: `${name} has no verdict for ${errors} of ${count(cases.length, 'case')} (${formatShare(rate, limit)}), ${side}.`,
    cases: missed ? cases.filter(({ status }) => status === 'error').map(({ id }) => id) : [],
  };
}

/** In the order in which their reasons are given. */
export const LIMITS: Readonly<Record<LimitName, Limit>> = {
  'min-recall': limitOn(RECALL, recall),
  refusals: { looser: { value: 'exclude' }, check: answersSomething },
  policy: { looser: { value: 'threshold' }, needsBase: (limits) => policyOf(limits).failsWhenWorse, check: noWorse },
  'max-claim-drop': { looser: 'higher', needsBase: isSet('max-claim-drop'), check: maxClaimDrop },
  threshold: limitOn(SCORE, threshold),
  'max-regression': { looser: 'higher', needsBase: isSet('max-regression'), check: maxRegression },
  'max-newly-flawed': { looser: 'higher', needsBase: isSet('max-newly-flawed'), check: maxNewlyFlawed },
  'max-hallucination-rate': limitOn(HALLUCINATIONS, (subject) =>
    bound(countedFlaws(subject.limits, subject.variant), subject),
  ),
  'max-refusal-rate': limitOn(REFUSALS),
  ...byMark('limit', (name) => limitOn(MARK_METRICS[MARKS[name].key])),
  'min-citation-accuracy': limitOn(CITATIONS, citations),
  'min-case-score': { looser: 'lower', check: minCaseScore },
  'max-latency': { looser: 'higher', check: maxLatency },
  'max-error-rate': { looser: 'higher', check: maxErrorRate },
  flaws: { looser: { value: 'serious' }, check: null },
  'on-missing-base': { looser: { value: 'warn' }, check: null },
  'warn-only': { looser: { value: true }, check: null },
};

export const LIMITS_IN_ORDER = Object.keys(LIMITS) as LimitName[];

export const needsBase = (limits: Limits): boolean => Object.values(LIMITS).some((limit) => limit.needsBase?.(limits));

/** Holds each variant against these limits. With too many errors its other figures mean little, and are not checked. */
export const meetsLimits = (names: readonly LimitName[]): Rule =>
  forEachVariant((subject) => {
    const checked = maxErrorRate(subject).outcome === 'passed' ? names : (['max-error-rate'] as const);
    return checked.flatMap((limit): Check[] => {
      const result = LIMITS[limit].check?.(subject);
      return result ? [{ variant: subject.variant.name, limit, ...result, cases: result.cases ?? [] }] : [];
    });
  });
