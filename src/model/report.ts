import * as z from 'zod';
import { auditSchema, trendSchema } from './audit.js';
import { reportCaseSchema } from './case.js';
import { comparisonSchema } from './comparison.js';
import { amount } from './figures.js';
import { JUDGE_NAMES } from './judges.js';
import { limitsSchema } from './limits.js';
import { MEASURE_NAMES } from './marks.js';
import { noticeSchema } from './notice.js';
import { variantSchema } from './result.js';

/** New keys are optional, so that a stored report opens as it is. Raise this only together with a migration. */
export const REPORT_VERSION = 1;

/** Null when a model has no known price. */
const usd = z.number().nonnegative().nullable();

const statusSchema = z.enum(['passed', 'failed', 'incomplete', 'skipped']);

/** One limit held against one gated variant. */
const checkSchema = z.object({
  variant: z.string(),
  /** The setting's name. */
  limit: z.string(),
  measure: z.string().optional().describe("The figure that was checked, by its key in a comparison's measures."),
  outcome: z.enum(['passed', 'failed', 'incomplete']),
  message: z.string(),
  /** Ids of the cases that break the limit, where single cases do. */
  cases: z.array(z.string()),
});

const noBaseCodeSchema = z
  .enum(['new-gate', 'own-branch'])
  .describe('Set where no base could exist: the change introduces the gate, or the run is not of a change.');

const editsSchema = z.object({
  ungated: z.array(z.string()).optional().describe("The base's gated variants that this run does not gate."),
  /** Case ids. */
  removed: z.array(z.string()),
  /** Each way in which this run's gate is easier to pass than the base's, in words. */
  loosened: z.array(z.string()),
  changes: z.array(z.string()).optional().describe('What else was edited about the test itself, in words.'),
});

export const reportSchema = z.object({
  version: z.literal(REPORT_VERSION),
  name: z.string().optional().describe('Which gate this is, in a repository that has several.'),
  status: statusSchema,
  /** Why the status is what it is, most important first. Empty for a pass. */
  reasons: z.array(z.string()),
  cautions: z.array(z.string()).optional().describe('Why a pass does not earn a green tick.'),
  overridden: z
    .string()
    .optional()
    .describe('The pull-request label that lets this run exit 0, though it failed or lacks its base.'),
  /** What a reader should know that does not change the status. */
  notes: z.array(z.string()),
  notices: z.array(noticeSchema).default([]).describe('The reasons, cautions and notes, and the remarks, with codes.'),
  /** What ended the run early, if anything did. */
  stopped: z.string().nullable(),
  judge: z.object({
    kind: z.enum(JUDGE_NAMES),
    model: z.string().nullable(),
    /** Changes whenever the judge's rules do. Scores under different rubrics are never compared. */
    rubric: z.string(),
    thinking: z.boolean(),
  }),
  measures: z
    .partialRecord(z.enum(MEASURE_NAMES), z.object({ model: z.string().nullable(), rubric: z.string() }))
    .optional()
    .describe('The measures that were taken, and how.'),
  stand_in: z.boolean().optional().describe('Whether the offline judge stood in for Claude, for want of a key.'),
  // A report that was written before these two existed ran as they say.
  limits: limitsSchema.extend({
    policy: limitsSchema.shape.policy.unwrap().default('threshold'),
    flaws: limitsSchema.shape.flaws.unwrap().default('any'),
  }),
  checks: z.array(checkSchema),
  /** The settings that chose the cases. */
  selection: z.object({
    golden: z.array(z.string()),
    tags: z.array(z.string()),
    fields: z.record(z.string(), z.string()).optional(),
  }),
  repeats: amount,
  k: amount,
  origin: z.object({
    commit: z.string().nullable(),
    /** Links, when run on GitHub: the repository's page and the workflow run's. */
    repository_url: z.string().nullable(),
    run_url: z.string().nullable(),
    gate: z
      .object({ id: z.string(), leg: z.string() })
      .optional()
      .describe('In the action: hashes of the gate, and of its workflow and matrix leg. A base is found by them.'),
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
  estimate: z
    .object({
      requests: amount,
      cached: amount,
      cost_usd: usd,
      answers: amount.optional().describe("The most calls to the user's own systems."),
    })
    .nullable(),
  /** `positions` are the places of this shard's cases among all `total` cases. An audit's only order them. */
  shard: z
    .object({ index: amount, count: amount, fingerprint: z.string(), total: amount, positions: z.array(amount) })
    .nullable(),
  /** Null when no comparison with a base was called for. */
  base: z
    .discriminatedUnion('status', [
      // A base that cannot be compared may still show what the change did to the test.
      editsSchema
        .partial()
        .extend({ status: z.literal('missing'), reason: z.string(), code: noBaseCodeSchema.optional() }),
      editsSchema.extend({
        status: z.literal('compared'),
        commit: z.string().nullable(),
        /** Case ids. */
        added: z.array(z.string()),
        rejudged: z.boolean().optional().describe("Whether the base's answers were judged again, as this run's were."),
      }),
    ])
    .nullable(),
  /** The variant that is significantly ahead of every other one, if there is one. */
  best_variant: z.string().nullable(),
  ranking: z
    .object({
      leader: z.string(),
      level: z.array(z.string()),
      behind: z.array(z.string()),
      says_more: z.array(z.string()).describe('The variants that say significantly more than the leader.'),
    })
    .optional()
    .describe('Of several variants: the leader, those that cannot be told from it, and those significantly behind.'),
  audit: auditSchema.optional(),
  trend: trendSchema.optional(),
  comparisons: z.array(comparisonSchema),
  /** The first variant is the control. */
  variants: z.array(variantSchema),
  cases: z.array(
    reportCaseSchema.extend({
      history_continues: z
        .literal(true)
        .optional()
        .describe('In report.json, past 100 turns: "history" has only the turns after those of the case before.'),
    }),
  ),
});

export type Report = z.infer<typeof reportSchema>;
export type NoBaseCode = z.infer<typeof noBaseCodeSchema>;
export type Status = z.infer<typeof statusSchema>;
export type Check = z.infer<typeof checkSchema>;
