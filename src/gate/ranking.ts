import type { Comparison } from '../model/comparison.js';
import type { Report } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { TOLERANCE } from '../text/wording.js';
import { compareWith, correctTogether, type Pairing, testsOf } from './compare.js';
import { COMPLETENESS, REFUSALS, RELEVANCE, SUPPORTED_CLAIMS } from './metrics.js';
import { losesClaims } from './worsening.js';

/** Significantly behind on one measure, and not ahead on the other. */
function isBehind({ verdict, delta, flawed }: Comparison): boolean {
  return (verdict === 'worse' && flawed.verdict !== 'better') || (flawed.verdict === 'worse' && delta <= TOLERANCE);
}

/** Saying less is the easy way to be faithful. */
function saysLess(leader: VariantResult, other: VariantResult, pairing: Pairing): boolean {
  const tests = testsOf(leader, other, [SUPPORTED_CLAIMS, COMPLETENESS, RELEVANCE, REFUSALS], pairing);
  correctTogether(tests);
  const limit = pairing.limits['max-claim-drop'];
  return tests.some(({ measure, change }) =>
    measure === SUPPORTED_CLAIMS ? losesClaims(change, limit) : change.verdict === 'worse',
  );
}

/** Who leads in faithfulness, and who is level or behind. The order in which the variants are listed plays no part. */
export function rank(variants: readonly VariantResult[], pairing: Pairing): Pick<Report, 'ranking' | 'best_variant'> {
  const [leader, ...others] = variants
    .filter(({ score }) => score !== null)
    .sort(
      (a, b) =>
        (b.score ?? 0) - (a.score ?? 0) ||
        (a.hallucination_rate ?? 1) - (b.hallucination_rate ?? 1) ||
        (a.name < b.name ? -1 : 1),
    );
  if (!leader || others.length === 0) return { best_variant: null };
  const behind = compareWith(leader, others, pairing)
    .filter(isBehind)
    .map(({ variant }) => variant);
  const ranking = {
    leader: leader.name,
    level: others.map(({ name }) => name).filter((name) => !behind.includes(name)),
    behind,
    says_more: others.filter((other) => saysLess(leader, other, pairing)).map(({ name }) => name),
  };
  const wins = behind.length === variants.length - 1 && ranking.says_more.length === 0;
  return { best_variant: wins ? leader.name : null, ranking };
}
