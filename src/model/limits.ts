import * as z from 'zod';
import { byMark, MARKS } from './marks.js';
import * as value from './values.js';

/** A limit that is off unless set. */
const optional = (schema: z.ZodNumber, description: string) => schema.nullable().default(null).describe(description);

/**
 * The settings that the decision depends on. A report records them, and one that was written before a limit existed
 * opens with that limit's default. What each limit is held against is in `gate/limits.ts`.
 */
export const limitsSchema = z.object({
  policy: value
    .choice('threshold', 'no-worse')
    .default('no-worse')
    .describe(
      'no-worse fails a change that breaks a case or is significantly worse than the base; threshold checks only the absolute limits.',
    ),
  threshold: value.share.default(0.85).describe('The least mean score of a gated variant, from 0 to 1.'),
  'min-case-score': optional(value.share, 'The least score of any one case that is not waived.'),
  'max-hallucination-rate': optional(value.share, 'The largest share of answers with an unsupported claim.'),
  'max-refusal-rate': optional(value.share, 'The largest share of answerable cases that are refused.'),
  'min-recall': optional(value.share, 'The least share of cases with an expected passage among the top k retrieved.'),
  ...byMark('limit', (name) => optional(value.share, MARKS[name].bounds)),
  'max-latency': optional(
    value.seconds,
    "The most seconds that a pipeline's answers may take, at the 95th percentile.",
  ),
  'max-error-rate': value.share
    .default(0)
    .describe('The largest share of cases without a verdict; beyond it the run is incomplete.'),
  'max-regression': optional(
    value.share,
    'The largest significant drop in score against the base that policy: threshold tolerates.',
  ),
  'max-newly-flawed': optional(
    value.whole(0, 1_000_000),
    'How many answers that are clean on the base may now be flawed.',
  ),
  'max-claim-drop': optional(
    value.share,
    "The largest share of the base's supported claims that may be lost. Under policy: no-worse, a third unless set.",
  ),
  flaws: value
    .choice('any', 'serious')
    .default('serious')
    .describe(
      'any or serious: which flaws break a case, and count for max-hallucination-rate and max-newly-flawed. A flaw whose severity was not taken is serious.',
    ),
  refusals: value
    .choice('zero', 'exclude')
    .default('zero')
    .describe(
      'zero scores a refused answerable case 0; exclude leaves it out of the mean, and requires max-refusal-rate.',
    ),
  'on-missing-base': value
    .choice('fail', 'warn')
    .default('fail')
    .describe(
      'fail or warn, when the base is missing or shares no case with the run. Under warn-only, warn unless set.',
    ),
  'warn-only': value.flag.default(false).describe('Report a failed gate but exit 0. Exit codes 2 and 3 stay.'),
});

export type Limits = z.infer<typeof limitsSchema>;
export type LimitName = keyof Limits;

export const LIMIT_NAMES = Object.keys(limitsSchema.shape) as LimitName[];
