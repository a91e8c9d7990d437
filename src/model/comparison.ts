import * as z from 'zod';
import { amount, interval, share } from './figures.js';

/** `delta` is this variant minus the other side. `p` is corrected for multiple comparisons; `interval` is not. */
export const differenceSchema = z.object({
  delta: z.number(),
  interval,
  p: share,
  verdict: z.enum(['better', 'worse', 'unclear']),
});

/** A difference in one figure of the gate's table, over the cases that have it on both sides. */
const changeSchema = differenceSchema.extend({
  before: z.number(),
  now: z.number(),
  pairs: amount,
  cases: z.array(z.string()).describe('Ids of the cases that got worse in this figure, the worst first.'),
});

/** The top-level difference is in the mean score; `flawed` is the one in the share of flawed answers. */
export const comparisonSchema = differenceSchema.extend({
  variant: z.string(),
  against: z.enum(['base', 'control']),
  pairs: amount,
  /** Roughly the least true difference in the mean that this many pairs would show. */
  detectable: z.number(),
  flawed: differenceSchema,
  /** Ids of the cases that are flawed here alone, and wrongly refused here alone, going by one answer a side. */
  newly_flawed: z.array(z.string()),
  newly_refused: z.array(z.string()),
  /** Ids of the cases in each state. Against the control there is only `fixed`: flawed there, and sound here. */
  broken: z.array(z.string()).optional(),
  fixed: z.array(z.string()),
  known: z.array(z.string()).optional(),
  flaky: z.array(z.string()).optional(),
  latency: z
    .object({ before: z.number(), now: z.number() })
    .optional()
    .describe('Against a base: the median milliseconds to an answer, where they have at least doubled.'),
  measures: z
    .record(z.string(), changeSchema)
    .optional()
    .describe('Against a base: every figure that both sides have, corrected together.'),
  errors: differenceSchema
    .extend({ cases: z.array(z.string()).describe('Ids of the cases that had a verdict on the base, and have none.') })
    .optional()
    .describe('Against a base, where a case has lost its verdict: the change in the error rate.'),
});

export type Difference = z.infer<typeof differenceSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
