import * as z from 'zod';
import type { Claim } from '../judge/judgement.js';

const share = z.number().min(0).max(1);
const amount = z.number().int().nonnegative();
const interval = z.tuple([z.number(), z.number()]);
const passages = z.array(z.object({ id: z.string(), text: z.string() }));

const claimSchema: z.ZodType<Claim> = z.object({
  sentence: amount,
  start: amount,
  end: amount,
  claim: z.string(),
  verdict: z.enum(['supported', 'unsupported', 'contradicted']),
  evidence: z.array(
    z.object({ passage: z.string(), passage_number: amount, start: amount, end: amount, text: z.string() }),
  ),
});

/** A golden case, stored once for all variants. */
export const caseSchema = z.object({
  id: z.string(),
  query: z.string(),
  passages,
  answerable: z.boolean(),
  expected_passages: z.array(z.string()),
  tags: z.array(z.string()),
  waive: z.string().nullable(),
  file: z.string(),
  line: amount,
});

const resultBase = z.object({
  id: z.string(),
  /** Present when passages were retrieved in this run: they replace the case's, and evidence points into them. */
  passages: passages.optional(),
  /** Present when passages were retrieved and the case expects some. Shares are over the repeats. */
  retrieval: z.object({ first: share, in_top_k: share }).optional(),
});

/** With repeats, `score` is their mean, and the answer and its claims are those of the worst one. */
const scoredResultSchema = resultBase.extend({
  status: z.enum(['judged', 'refused']),
  score: share,
  answer: z.string(),
  claims: z.array(claimSchema),
  reasoning: z.string(),
  samples: z.array(z.object({ score: share, refused: z.boolean(), flawed: z.boolean() })).min(1),
  answer_ms: z.number().nullable(),
  judge_ms: z.number().nullable(),
});

const erroredResultSchema = resultBase.extend({
  status: z.literal('error'),
  score: z.null(),
  answer: z.string().nullable(),
  claims: z.array(claimSchema).max(0),
  error: z.string(),
});

const caseResultSchema = z.discriminatedUnion('status', [scoredResultSchema, erroredResultSchema]);

/** What running a variant yields, before any arithmetic. */
const variantRunSchema = z.object({
  name: z.string(),
  gated: z.boolean(),
  source: z.object({
    kind: z.enum(['recorded', 'builtin', 'prompt', 'command', 'url']),
    /** Where the answers came from, in words. */
    description: z.string(),
    /** Whether the variant can retrieve passages: a pipeline, or a prompt fed by the retriever. */
    retrieves: z.boolean(),
  }),
  /** False when the variant needed a key and there was none; it then has no cases. */
  ran: z.boolean(),
  cases: z.array(caseResultSchema),
});

const latency = z.object({ median: z.number(), p95: z.number() }).nullable();

export const variantSchema = variantRunSchema.extend({
  score: share.nullable(),
  interval: interval.nullable(),
  hallucination_rate: share.nullable(),
  refusal_rate: share.nullable(),
  /** Counts of cases: with an unsupported claim, with an answerable question refused, and without a verdict. */
  flawed: amount,
  refusals: amount,
  errors: amount,
  retrieval: z.object({ cases: amount, precision_at_1: share, recall_at_k: share }).nullable(),
  latency: z.object({ answer_ms: latency, judge_ms: latency }),
  tags: z.array(
    z.object({ tag: z.string(), cases: amount, score: share.nullable(), hallucination_rate: share.nullable() }),
  ),
  /** Ids of the cases whose repeats disagree on being clean, flawed or refused. */
  unstable: z.array(z.string()),
});

/** `delta` is this variant minus the other side. `p` is corrected for multiple comparisons; `interval` is not. */
const differenceSchema = z.object({
  delta: z.number(),
  interval,
  p: share,
  verdict: z.enum(['better', 'worse', 'unclear']),
});

/** The top-level difference is in the mean score; `flawed` is the one in the share of flawed answers. */
export const comparisonSchema = differenceSchema.extend({
  variant: z.string(),
  against: z.enum(['base', 'control']),
  pairs: amount,
  /** Roughly the least true difference in the mean that this many pairs would show. */
  detectable: z.number(),
  flawed: differenceSchema,
  /** Ids of the cases that are flawed here alone, wrongly refused here alone, and flawed there but sound here. */
  newly_flawed: z.array(z.string()),
  newly_refused: z.array(z.string()),
  fixed: z.array(z.string()),
});

/** One limit held against one gated variant. */
export const checkSchema = z.object({
  variant: z.string(),
  /** The setting's name. */
  limit: z.string(),
  outcome: z.enum(['passed', 'failed', 'incomplete']),
  message: z.string(),
  /** Ids of the cases that break the limit, where single cases do. */
  cases: z.array(z.string()),
});

export const statusSchema = z.enum(['passed', 'failed', 'incomplete', 'skipped']);

export type ReportCase = z.infer<typeof caseSchema>;
export type ScoredResult = z.infer<typeof scoredResultSchema>;
export type CaseResult = z.infer<typeof caseResultSchema>;
export type VariantRun = z.infer<typeof variantRunSchema>;
export type VariantResult = z.infer<typeof variantSchema>;
export type Difference = z.infer<typeof differenceSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export type Check = z.infer<typeof checkSchema>;
export type Status = z.infer<typeof statusSchema>;
