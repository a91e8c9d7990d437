import * as z from 'zod';
import { limitsSchema } from '../gate/limits.js';
import { caseSchema, checkSchema, comparisonSchema, statusSchema, variantSchema } from '../gate/results.js';
import { REPORT_VERSION } from '../version.js';

const amount = z.number().int().nonnegative();
/** Null when a model has no known price. */
const usd = z.number().nonnegative().nullable();

export const reportSchema = z.object({
  version: z.literal(REPORT_VERSION),
  status: statusSchema,
  /** Why the status is what it is, most important first. Empty for a pass. */
  reasons: z.array(z.string()),
  /** What a reader should know that does not change the status. */
  notes: z.array(z.string()),
  /** What ended the run early, if anything did. */
  stopped: z.string().nullable(),
  judge: z.object({
    kind: z.enum(['claude', 'offline']),
    model: z.string().nullable(),
    /** Changes whenever the judge's rules do. Scores under different rubrics are never compared. */
    rubric: z.string(),
    thinking: z.boolean(),
  }),
  limits: limitsSchema,
  checks: z.array(checkSchema),
  /** The settings that chose the cases. */
  selection: z.object({ golden: z.array(z.string()), tags: z.array(z.string()) }),
  repeats: amount,
  k: amount,
  origin: z.object({
    commit: z.string().nullable(),
    /** Links, when run on GitHub: the repository's page and the workflow run's. */
    repository_url: z.string().nullable(),
    run_url: z.string().nullable(),
  }),
  usage: z.object({
    /** Replies received from the API, and replies that the cache or an identical request supplied instead. */
    requests: amount,
    cached: amount,
    input_tokens: amount,
    output_tokens: amount,
    cache_write_tokens: amount,
    cache_read_tokens: amount,
    cost_usd: usd,
    saved_tokens: amount,
    saved_usd: usd,
  }),
  /** Only for a dry run. */
  estimate: z.object({ requests: amount, cached: amount, cost_usd: usd }).nullable(),
  /** `positions` are the places of this shard's cases among all `total` cases. */
  shard: z
    .object({ index: amount, count: amount, fingerprint: z.string(), total: amount, positions: z.array(amount) })
    .nullable(),
  /** Null when no comparison with a base was called for. */
  base: z
    .discriminatedUnion('status', [
      z.object({ status: z.literal('missing'), reason: z.string() }),
      z.object({
        status: z.literal('compared'),
        commit: z.string().nullable(),
        /** Case ids. */
        added: z.array(z.string()),
        removed: z.array(z.string()),
        /** Each way in which this run's gate is easier to pass than the base's, in words. */
        loosened: z.array(z.string()),
      }),
    ])
    .nullable(),
  /** The variant that is significantly ahead of every other one, if there is one. */
  best_variant: z.string().nullable(),
  comparisons: z.array(comparisonSchema),
  /** The first variant is the control. */
  variants: z.array(variantSchema),
  cases: z.array(caseSchema),
});

export type Report = z.infer<typeof reportSchema>;
