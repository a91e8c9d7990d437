// What there is to say about the base: that it is missing, and why a run that meets every limit may still not deserve
// a green tick.

import type { CasesById } from '../../model/case.js';
import { type Notice, notice } from '../../model/notice.js';
import { isFlawed, isScored, type ScoredResult } from '../../model/result.js';
import { count, listSome } from '../../text/wording.js';
import { baseComparisonOf } from '../compare.js';
import { HALLUCINATIONS, SCORE } from '../metrics.js';
import { claimLoss, describeWorsening, worsenedIn } from '../worsening.js';
import { LIMITS_IN_ORDER, meetsLimits } from './limits.js';
import { forEachVariant, type Rule, type Undecided } from './rule.js';

const WAYS_OUT = 'To go on without a base, set on-missing-base to warn, or policy to threshold.';

/** A run that breaks an absolute limit has its verdict already, and leads with that. */
function uncompared(what: string, run: Undecided, cases: CasesById): Notice {
  if (run.limits['on-missing-base'] === 'warn') return notice('caution', 'no-base', what);
  const hasFailed = meetsLimits(LIMITS_IN_ORDER)(run, cases).some(
    (each) => 'outcome' in each && each.outcome === 'failed',
  );
  return notice(hasFailed && !run.limits['warn-only'] ? 'failed' : 'incomplete', 'no-base', `${what} ${WAYS_OUT}`);
}

/** For a gate that is held against its base. Without one it passes only where none could exist, and then says so. */
export const needsItsBase: Rule = (run, cases) => {
  const { base, variants, comparisons } = run;
  const gated = variants.filter(({ gated, ran }) => gated && ran);
  if (!base || gated.length === 0) return [];
  if (base.status === 'missing') {
    return base.code
      ? [notice('caution', base.code, `Only the absolute limits were checked. ${base.reason}`)]
      : [uncompared(`This run was not compared with its base. ${base.reason}`, run, cases)];
  }
  const added = gated.filter(({ name, score }) => score !== null && !baseComparisonOf(comparisons, name));
  if (added.length === 0) return [];
  const names = listSome(added.map(({ name }) => name));
  // A variant that comes while another goes may be the same one under a new name.
  return base.ungated?.length
    ? [
        uncompared(
          `The base lacks ${names}, and ${listSome(base.ungated)} is no longer gated. Add variants in one change, and remove others in the next.`,
          run,
          cases,
        ),
      ]
    : [notice('caution', 'new-variant', `The base lacks ${names}, so only the absolute limits were checked for it.`)];
};

const gatedResults = ({ variants }: Undecided): ScoredResult[] =>
  variants.flatMap(({ gated, cases }) => (gated ? cases.filter(isScored) : []));

/** A faulty case that comes while another goes may be the same one, broken and then renamed and reworded. */
export const replacesNoCase: Rule = (run, cases) => {
  const { base, limits } = run;
  if (base?.status !== 'compared' || base.removed.length === 0) return [];
  const added = new Set(base.added);
  const faulty = gatedResults(run).filter(
    (result) => added.has(result.id) && (result.faults?.length || isFlawed(result, limits.flaws)),
  );
  if (faulty.length === 0) return [];
  const ids = listSome([...new Set(faulty.map(({ id }) => id))], 3);
  const what = `This change removes ${listSome(base.removed, 3)}, and has a fault in ${ids}, which the base lacks. If a case is only reworded, keep its id. Otherwise add cases in one change, and remove others in the next.`;
  return [uncompared(what, run, cases)];
};

/** Only a shard can ask the assistant again, so one that lacked the base leaves its suspects open. */
export const shardsHadTheBase: Rule = (run, cases) => {
  const lacking = run.notices.find(({ code }) => code === 'not-asked-again');
  const open = gatedResults(run).filter(({ state }) => state === 'unproven');
  if (!lacking || open.length === 0) return [];
  const ids = listSome([...new Set(open.map(({ id }) => id))], 3);
  return [uncompared(`A new fault in ${ids} could not be confirmed. ${lacking.message}`, run, cases)];
};

/** For any other gate. */
export const doesWithoutBase: Rule = ({ base }) =>
  base?.status === 'missing' ? [notice('remark', 'no-base', `Not compared with the base. ${base.reason}`)] : [];

export const isWorse = forEachVariant(({ variant, againstBase, limits }) => {
  if (!againstBase) return [];
  const worse = worsenedIn(againstBase);
  // The score and the hallucination rate are also tested on their own, which can show what the joint test does not.
  for (const [measure, { verdict }] of [
    [SCORE, againstBase],
    [HALLUCINATIONS, againstBase.flawed],
  ] as const) {
    const change = againstBase.measures?.[measure.key];
    if (change && change.verdict !== 'worse' && verdict === 'worse') worse.push({ measure, change });
  }
  worse.push(...claimLoss(againstBase, limits));
  return worse.length > 0 ? [notice('caution', 'worse', describeWorsening(variant, worse))] : [];
});

/** An error takes its case out of every comparison, so a rise in errors could hide any number of bad answers. */
export const hasMoreErrors = forEachVariant(({ variant, againstBase }) => {
  const errors = againstBase?.errors;
  if (errors?.verdict !== 'worse') return [];
  const message = `${variant.name} has no verdict for ${count(errors.cases.length, 'case')} that had one on the base: ${listSome(errors.cases, 3)}.`;
  return [notice('caution', 'more-errors', message)];
});

export const editsTheTest: Rule = ({ base }) => {
  const { loosened = [], removed = [] } = base ?? {};
  const loosens = `This change loosens the gate: ${loosened.join('; ')}.`;
  const removes = `This change removes ${count(removed.length, 'case')}: ${listSome(removed)}.`;
  return [
    ...(loosened.length > 0 ? [notice('caution', 'loosened', loosens)] : []),
    ...(removed.length > 0 ? [notice('caution', 'removed', removes)] : []),
  ];
};
