// Each limit: which way loosens it, whether it needs a base, and its check. Most follow from a row of the measures.
import type { CasesById } from '../model/case.js';
import type { Comparison } from '../model/comparison.js';
import type { LimitName, Limits } from '../model/limits.js';
import type { Check, Report } from '../model/report.js';
import { isScored, type VariantResult } from '../model/result.js';
import {
  count,
  formatScore,
  formatScoreLimit,
  formatShare,
  formatShareLimit,
  listSome,
  TOLERANCE,
} from '../text/wording.js';
import {
  countedFlaws,
  HALLUCINATIONS,
  METRICS,
  type Metric,
  RECALL,
  SCORE,
  SERIOUS_FLAWS,
  SUPPORTED_CLAIMS,
} from './metrics.js';
import { describeChange, describeWorsening, losesClaims, USUAL_CLAIM_DROP, worsenedIn } from './worsening.js';

export interface Subject extends Pick<Report, 'limits' | 'k' | 'measures'> {
  variant: VariantResult;
  cases: CasesById;
  againstBase?: Comparison;
}

type Outcome = Pick<Check, 'outcome' | 'message'> & Partial<Pick<Check, 'cases' | 'measure'>>;

interface Limit {
  name: LimitName;
  /** Which way the setting moves to make the gate easier to pass, or the value that does so. */
  looser: 'lower' | 'higher' | { value: string | boolean };
  needsBase?(limits: Limits): boolean;
  /** Nothing when the limit is off or does not apply to the variant. */
  check?(subject: Subject): Outcome | undefined;
}

const isBelow = (value: number, limit: number): boolean => value < limit - TOLERANCE;
const outcomeOf = (missed: boolean): Check['outcome'] => (missed ? 'failed' : 'passed');
const isSet = (name: LimitName) => (limits: Limits) => limits[name] !== null;

/** Holds a variant's figure against the limit of its row. A measure that was not taken is never a good mark. */
function bound(measure: Metric, { variant, limits, k, measures }: Subject): Outcome | undefined {
  const { key, limit: row, better, format, needs, noun } = measure;
  const [figure, limit] = [measure.overall?.(variant), row && limits[row.name]];
  if (!row || typeof limit !== 'number') return undefined;
  if (needs && !measures?.[needs]) {
    const fix = needs === 'relevance' ? 'Judge with Claude, and if you use shards, set' : 'Set';
    const message = `${row.name} cannot be checked, because ${needs} was not measured. ${fix} it for each shard too.`;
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

const limitOf = (measure: Metric, check: Limit['check'] = (subject) => bound(measure, subject)): Limit[] =>
  measure.limit ? [{ name: measure.limit.name, looser: measure.better === 'higher' ? 'lower' : 'higher', check }] : [];

function recall(subject: Subject): Outcome | undefined {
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

function threshold(subject: Subject): Outcome | undefined {
  const { name, score, refusal_rate } = subject.variant;
  // Refusals of unanswerable cases alone would make a perfect score.
  if (refusal_rate === null && (score === null || [...subject.cases.values()].some(({ answerable }) => answerable))) {
    return { outcome: 'incomplete', message: `${name} has no scored ${score === null ? '' : 'answerable '}case.` };
  }
  return bound(SCORE, subject);
}

/** Saying nothing is perfectly faithful, so no setting lets it pass. */
const answersSomething = ({ variant: { name, refusal_rate } }: Subject): Outcome | undefined =>
  refusal_rate === 1 ? { outcome: 'failed', message: `${name} refuses every answerable question.` } : undefined;

function minCaseScore({ variant, limits, cases }: Subject): Outcome | undefined {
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

function maxRegression({ variant: { name }, limits, againstBase }: Subject): Outcome | undefined {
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

function maxNewlyFlawed({ variant, limits, cases, againstBase }: Subject): Outcome | undefined {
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

function maxClaimDrop({ variant: { name }, limits, againstBase }: Subject): Outcome | undefined {
  const [limit, change] = [limits['max-claim-drop'], againstBase?.measures?.[SUPPORTED_CLAIMS.key]];
  if (limit === null || !change) return undefined;
  const missed = losesClaims(change, limit);
  const beyond = `beyond the max-claim-drop of ${limit === USUAL_CLAIM_DROP ? 'a third' : formatShareLimit(limit)}`;
  const message = missed
    ? `${name} says less than on the base: ${describeChange(SUPPORTED_CLAIMS, change)}, ${beyond}.`
    : `${name} has no significant loss of supported claims ${beyond}.`;
  return { outcome: outcomeOf(missed), message, measure: SUPPORTED_CLAIMS.key };
}

function noWorse({ variant, limits, againstBase }: Subject): Outcome | undefined {
  if (limits.policy !== 'no-worse' || !againstBase) return undefined;
  const worse = worsenedIn(againstBase);
  if (worse.length === 0)
    return { outcome: 'passed', message: `${variant.name} is not significantly worse than on the base.` };
  return { outcome: 'failed', message: describeWorsening(variant, worse), measure: worse[0]?.measure.key };
}

function maxErrorRate({ variant: { name, errors, cases }, limits }: Subject): Outcome {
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

const ERRORS: Limit = { name: 'max-error-rate', looser: 'higher', check: maxErrorRate };
const WITH_OWN_CHECK = [RECALL, SCORE, HALLUCINATIONS, SERIOUS_FLAWS];

/** In the order in which their reasons are given. */
export const LIMITS: readonly Limit[] = [
  ...limitOf(RECALL, recall),
  { name: 'refusals', looser: { value: 'exclude' }, check: answersSomething },
  { name: 'policy', looser: { value: 'threshold' }, needsBase: ({ policy }) => policy === 'no-worse', check: noWorse },
  { name: 'max-claim-drop', looser: 'higher', needsBase: isSet('max-claim-drop'), check: maxClaimDrop },
  ...limitOf(SCORE, threshold),
  { name: 'max-regression', looser: 'higher', needsBase: isSet('max-regression'), check: maxRegression },
  { name: 'max-newly-flawed', looser: 'higher', needsBase: isSet('max-newly-flawed'), check: maxNewlyFlawed },
  ...limitOf(HALLUCINATIONS, (subject) => bound(countedFlaws(subject.limits, subject.variant), subject)),
  ...METRICS.filter((measure) => !WITH_OWN_CHECK.includes(measure)).flatMap((measure) => limitOf(measure)),
  { name: 'min-case-score', looser: 'lower', check: minCaseScore },
  ERRORS,
  { name: 'flaws', looser: { value: 'serious' } },
  { name: 'on-missing-base', looser: { value: 'warn' } },
  { name: 'warn-only', looser: { value: true } },
];

export const needsBase = (limits: Limits): boolean => LIMITS.some((limit) => limit.needsBase?.(limits));

/** Holds a variant against every limit. With too many errors its other figures mean little, and are not checked. */
export function checkVariant(subject: Subject, { errorsOnly = false } = {}): Check[] {
  const limits = errorsOnly || maxErrorRate(subject).outcome !== 'passed' ? [ERRORS] : LIMITS;
  return limits.flatMap(({ name, check }) =>
    [check?.(subject) ?? []]
      .flat()
      .map(({ cases = [], ...outcome }) => ({ variant: subject.variant.name, limit: name, ...outcome, cases })),
  );
}
