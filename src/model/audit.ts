import * as z from 'zod';
import { traceSchema } from './case.js';
import { differenceSchema } from './comparison.js';
import { amount, interval, share } from './figures.js';

/** `serious` where severity was measured; else every answer with an unsupported claim counts as flawed. */
const countsSchema = z.enum(['serious', 'any']);

/** The share of some judged answers that are flawed. A refusal is one of the answers, and never flawed. */
const estimateSchema = z.object({ answers: amount, flawed: amount, rate: share, interval });

/** A trace that is no request to the assistant, one whose request or retrieval ended in an error, and a cut file. */
export const SKIP_CODES = ['no-request', 'failed', 'retrieval-failed', 'damaged-file'] as const;

export const MOST_LISTED_SKIPS = 100;

const skipSchema = z.object({
  reason: z.string(),
  count: amount,
  fix: z.string().nullable(),
  among: z
    .enum(['export', 'examined'])
    .optional()
    .describe('Whether the count covers the whole export, or the traces that were examined.'),
  code: z.enum(SKIP_CODES).optional().describe('Present for the reasons that the gate tells apart.'),
  traces: z.array(traceSchema).optional().describe(`A random ${MOST_LISTED_SKIPS} of those examined, at most.`),
});

/** A share or a mean, with the number of answers or requests behind it and its 95% interval. */
const figureValueSchema = z.object({ value: share, of: amount, interval });

const figureSchema = figureValueSchema.extend({
  figure: z.string().describe('Its key in the trend.'),
  title: z.string(),
  noun: z.string().describe('Its name in a sentence.'),
  better: z.enum(['higher', 'lower']),
});

export const GAP_CAUSES = ['missing', 'mishandled', 'off-topic'] as const;

/** The refused and the flawed answers on one topic. */
const gapSchema = z.object({
  title: z.string(),
  cause: z
    .enum(GAP_CAUSES)
    .nullable()
    .describe(
      "The passages lack the answer; they had it, and the assistant refused or got it wrong; or the topic is off the product's subject. Null when it cannot be told.",
    ),
  share: share.describe('Its estimated share of all answers.'),
  interval,
  of: amount.describe('The number of judged answers that the share is taken of.'),
  refused: amount,
  flawed: amount,
  examples: z.array(z.object({ id: z.string(), query: z.string(), url: z.string().optional() })),
  cases: z.array(z.string()).describe('The ids of all its answers.'),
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
  figures: z.array(figureSchema).optional().describe('Every figure that the trend follows.'),
  gaps: z
    .array(gapSchema)
    .optional()
    .describe("What users asked and did not get, the largest topic first, and those off the product's subject last."),
  skipped: z.array(skipSchema),
  breakdowns: z.array(z.object({ by: z.string(), groups: z.array(estimateSchema.extend({ value: z.string() })) })),
  passages: z
    .array(
      z.object({
        id: z.string(),
        name: z.string().optional().describe('Its title, source or id, where one of them says which passage it is.'),
        excerpt: z.string(),
        flawed: amount,
        answers: amount,
        cases: z.array(z.string()).optional().describe('The ids of the flawed answers.'),
      }),
    )
    .describe('The passages that most often stand behind flawed answers.'),
  withheld: z.literal(true).optional().describe("Marks the copy without users' words that the action shows."),
});

/** One complete run, in figures alone. */
const trendPointSchema = estimateSchema.extend({
  time: z.string(),
  /** Names the judge, its rubric and what it counts: points with different ones are not comparable. */
  judge: z.string(),
  score: share.nullable(),
  figures: z.record(z.string(), figureValueSchema).optional().describe('Each figure that the run has, by its key.'),
  worse_in: z.array(z.string()).optional().describe('The figures in which the run was worse. Absent for a good run.'),
});

/** A model, a release or another value of `group-by` that accounts for a change. */
const explanationSchema = z.object({
  by: z.string(),
  value: z.string(),
  within: share.describe("The group's figure in this run."),
  elsewhere: share.nullable().describe('That of the other requests. Null when there are too few of them.'),
  new: z.boolean().describe('Whether the good runs had next to none of this group.'),
});

/** One figure against the recent good runs. */
const trendChangeSchema = differenceSchema.extend({
  figure: z.string(),
  before: share,
  now: share,
  runs: amount,
  compared: z.array(z.string()).optional().describe('The times of the good runs that it was compared with.'),
  since: z.string().optional().describe('For a change for the worse: the day on which it began, in UTC.'),
  groups: z.array(explanationSchema).optional().describe('For a change for the worse: the groups that explain it.'),
  cases: z.array(z.string()).optional().describe('For a change for the worse: the ids of the answers that show it.'),
});

export const trendSchema = z.object({
  points: z.array(trendPointSchema).describe('Oldest first, ending with this run.'),
  change: differenceSchema
    .extend({ runs: amount })
    .nullable()
    .describe("An audit's share of flawed answers against that of the recent good runs."),
  changes: z.array(trendChangeSchema).optional().describe("Each of an audit's figures against the recent good runs."),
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
    /** The figures other than `flawed` and `refused`, by their keys. */
    figures: z.record(z.string(), z.object({ mean: share, answers: amount.positive(), rubric: z.string().optional() })),
    /** Whether the run was significantly worse than those before it. */
    worse: z.boolean(),
    /** Each figure in which it was, with the day on which that began. */
    worse_since: z.record(z.string(), z.iso.date()).optional(),
    /** For the model and each of `group-by`: its larger groups by a hash of their value, and their figures' [sum, count]. */
    groups: z
      .record(z.string(), z.record(z.string(), z.record(z.string(), z.tuple([z.number(), z.number()]))))
      .optional(),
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
export type SkipCount = z.infer<typeof skipSchema>;
export type AuditFigure = z.infer<typeof figureSchema>;
export type AuditGap = z.infer<typeof gapSchema>;
export type Explanation = z.infer<typeof explanationSchema>;
export type TrendPoint = z.infer<typeof trendPointSchema>;
export type TrendChange = z.infer<typeof trendChangeSchema>;
export type Trend = z.infer<typeof trendSchema>;
export type TrendEntry = z.infer<typeof trendEntrySchema>;
