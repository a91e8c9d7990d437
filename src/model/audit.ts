import * as z from 'zod';
import { differenceSchema } from './comparison.js';
import { amount, interval, share } from './figures.js';

/** The share of some judged answers that are flawed: seriously so, where `counts` says `serious`. */
const estimateSchema = z.object({ answers: amount, flawed: amount, rate: share, interval });

export const auditSchema = z.object({
  traces: amount.describe('The traces read in the window, judgeable or not.'),
  judged: amount,
  since: z.string().nullable(),
  until: z.string().nullable(),
  counts: z.enum(['serious', 'any']),
  estimate: estimateSchema.nullable(),
  refused: amount,
  skipped: z.array(z.object({ reason: z.string(), count: amount, fix: z.string().nullable() })),
  breakdowns: z.array(z.object({ by: z.string(), groups: z.array(estimateSchema.extend({ value: z.string() })) })),
  passages: z
    .array(z.object({ id: z.string(), excerpt: z.string(), flawed: amount, answers: amount }))
    .describe('The passages that most often stand behind flawed answers.'),
});

/** One complete run, in figures alone. */
export const trendPointSchema = estimateSchema.extend({
  time: z.string(),
  /** Names the judge, its rubric and what it counts: points with different ones are not comparable. */
  judge: z.string(),
  score: share.nullable(),
});

export const trendSchema = z.object({
  points: z.array(trendPointSchema).describe('Oldest first, ending with this run.'),
  change: differenceSchema.extend({ runs: amount }).nullable().describe('This run against the recent ones.'),
});

export type Audit = z.infer<typeof auditSchema>;
export type TrendPoint = z.infer<typeof trendPointSchema>;
export type Trend = z.infer<typeof trendSchema>;
