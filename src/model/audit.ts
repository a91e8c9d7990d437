import * as z from 'zod';
import { differenceSchema } from './comparison.js';
import { amount, interval, share } from './figures.js';

/** `serious` where severity was measured; else every answer with an unsupported claim counts as flawed. */
const countsSchema = z.enum(['serious', 'any']);

/** The share of some judged answers that are flawed. A refusal is one of the answers, and never flawed. */
const estimateSchema = z.object({ answers: amount, flawed: amount, rate: share, interval });

const skipSchema = z.object({
  reason: z.string(),
  count: amount,
  fix: z.string().nullable(),
  among: z
    .enum(['export', 'examined'])
    .optional()
    .describe('Whether the count covers the whole export, or the traces that were examined.'),
});

export const auditSchema = z.object({
  traces: amount.describe('The traces read in the window, judgeable or not.'),
  examined: amount.optional().describe('How many of them were looked at to fill the sample.'),
  judged: amount,
  since: z.string().nullable(),
  until: z.string().nullable(),
  counts: countsSchema,
  estimate: estimateSchema.nullable(),
  refused: amount,
  skipped: z.array(skipSchema),
  breakdowns: z.array(z.object({ by: z.string(), groups: z.array(estimateSchema.extend({ value: z.string() })) })),
  passages: z
    .array(z.object({ id: z.string(), excerpt: z.string(), flawed: amount, answers: amount }))
    .describe('The passages that most often stand behind flawed answers.'),
  withheld: z.literal(true).optional().describe("Marks the copy without users' words that the action shows."),
});

/** One complete run, in figures alone. */
const trendPointSchema = estimateSchema.extend({
  time: z.string(),
  /** Names the judge, its rubric and what it counts: points with different ones are not comparable. */
  judge: z.string(),
  score: share.nullable(),
});

/** One figure against the recent runs: `flawed`, or a key of an entry's `figures`. */
const trendChangeSchema = differenceSchema.extend({ figure: z.string(), before: share, now: share, runs: amount });

export const trendSchema = z.object({
  points: z.array(trendPointSchema).describe('Oldest first, ending with this run.'),
  change: differenceSchema
    .extend({ runs: amount })
    .nullable()
    .describe("An audit's share of flawed answers against that of the recent runs."),
  changes: z.array(trendChangeSchema).optional().describe("Each of an audit's figures against the recent runs."),
});

/** Raise this only when a reader of the present format would misread an entry. New keys need no new version. */
export const TREND_VERSION = 1;

const time = z.iso.datetime();

/** One line of a trend file. It holds no text of a question, an answer or a passage. */
export const trendEntrySchema = z
  .object({
    version: z.literal(TREND_VERSION),
    /** Runs of the golden set and audits can share a file, and are never compared. */
    kind: z.enum(['audit', 'golden']),
    /** That of the latest trace judged; else when the run ended. */
    time,
    judge: z.string(),
    answers: amount.positive(),
    flawed: amount,
    refused: amount,
    /** Means for which higher is better, by their key in a variant's summary. */
    figures: z.record(z.string(), z.object({ mean: share, answers: amount.positive(), rubric: z.string().optional() })),
    /** Whether the run was significantly worse than those before it. */
    worse: z.boolean(),
    commit: z.string().nullable(),
    /** What tells a second run over the same answers from a new one. `key` is a hash. */
    window: z.object({
      key: z.string(),
      traces: amount,
      since: time.nullable(),
      until: time.nullable(),
      earliest: time.nullable(),
      /** Short hashes of the sample's first traces, which tell two exports of one window apart. */
      firsts: z.array(z.string()).optional(),
    }),
  })
  .refine(({ flawed, answers }) => flawed <= answers, { path: ['flawed'] });

export type Estimate = z.infer<typeof estimateSchema>;
export type Audit = z.infer<typeof auditSchema>;
export type TrendPoint = z.infer<typeof trendPointSchema>;
export type TrendChange = z.infer<typeof trendChangeSchema>;
export type Trend = z.infer<typeof trendSchema>;
export type TrendEntry = z.infer<typeof trendEntrySchema>;
