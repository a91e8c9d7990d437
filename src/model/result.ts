import * as z from 'zod';
import { ERROR_CODES } from './attempt.js';
import { passageSchema } from './case.js';
import { breachSchema } from './case-rule.js';
import { claimSchema } from './claim.js';
import { editSchema, faultSchema, stateSchema } from './fault.js';
import { amount, interval, mean, share } from './figures.js';
import { byMark, MARK_NAMES, type MarkName, type MeasureName } from './marks.js';
import { staleSchema } from './stale.js';

/** One thing that a mark rests on: an expected fact, the question, or a citation marker. */
const markItemSchema = z.object({
  text: z.string(),
  written: z.string().optional().describe('A citation marker as the answer has it, where that differs from text.'),
  ok: z.boolean(),
  reason: z.string().optional(),
  sentence: amount.optional().describe('The number of the answer sentence that it is tied to, from 1.'),
  start: amount.optional().describe('Where that sentence, or the marker, stands in the answer.'),
  end: amount.optional(),
});

const markSchema = z.object({ score: share, items: z.array(markItemSchema) });

const citingSchema = z
  .enum(['readable', 'unreadable', 'nothing'])
  .optional()
  .describe('How the answer cites, where citations were measured. Only readable citations give a mark.');

const retrievedSchema = passageSchema.extend({
  unnamed: z.literal(true).optional().describe('Present when its id only tells its place in the reply.'),
});

const passages = z.array(retrievedSchema);

const resultBase = z.object({
  id: z.string(),
  /** Present when passages were retrieved in this run: they replace the case's, and evidence points into them. */
  passages: passages.optional(),
  /** Present when passages were retrieved and the case expects some. Shares are over the repeats. */
  retrieval: z.object({ first: share, in_top_k: share }).optional(),
  breaches: z.array(breachSchema).optional().describe('The rules that any of its answers breaks.'),
  excused: z
    .literal(true)
    .optional()
    .describe('Marks a known_fault that has not passed on the base, which nothing counts.'),
});

const sampleSchema = z.object({
  score: share,
  refused: z.boolean(),
  flawed: z.boolean(),
  serious: z.boolean().optional().describe('Whether a flaw is serious, where severity was measured.'),
  marks: z.partialRecord(z.enum(MARK_NAMES), share).optional(),
  citing: citingSchema,
  /** Each of these is present where this repeat differs from the one that is shown. */
  supported: amount.optional().describe('How many different claims are supported.'),
  answer: z.string().optional(),
  passages: passages.optional(),
});

/** A further answer to a case, which was not judged as a whole. */
const otherAnswerSchema = z.object({
  answer: z.string(),
  passages: passages.optional().describe('Present where they differ from those of the answer that is shown.'),
});

/** With repeats, scores are their mean, and the answer, its claims and its marks' items are those of the worst one. */
const scoredResultSchema = resultBase.extend({
  status: z.enum(['judged', 'refused']),
  score: share,
  answer: z.string(),
  claims: z.array(claimSchema),
  reasoning: z.string(),
  measures: z.partialRecord(z.enum(MARK_NAMES), markSchema).optional().describe('The marks that apply to this answer.'),
  citing: citingSchema,
  samples: z.array(sampleSchema).min(1),
  answer_ms: z.number().nullable(),
  judge_ms: z.number().nullable(),
  base: z
    .object({
      score: share,
      answer: z.string(),
      claims: z.array(claimSchema),
      passages: passages.optional().describe("The base's passages, where they differ from this answer's."),
    })
    .optional()
    .describe('What the base answered, where the answer, its passages or its faults differ.'),
  state: stateSchema.optional().describe('Against a base: the gravest state of its faults.'),
  faults: z.array(faultSchema).optional().describe('Against a base: the faults of either side, the gravest first.'),
  edits: z.array(editSchema).optional().describe('Against a base: what changed and is still faithful.'),
  stale: z
    .array(staleSchema)
    .optional()
    .describe('Present when its only faults are expectations whose source was edited.'),
  asked: z
    .array(otherAnswerSchema.extend({ faults: z.array(amount).describe('The places in faults of those that it has.') }))
    .optional()
    .describe('The answers that were asked for again, to settle a fault.'),
  kept: z
    .array(otherAnswerSchema)
    .optional()
    .describe('In a base: further answers, the newest first, which show how much the assistant varies.'),
});

const erroredResultSchema = resultBase.extend({
  status: z.literal('error'),
  score: z.null(),
  answer: z.string().nullable(),
  claims: z.array(claimSchema).max(0),
  error: z.string(),
  code: z.enum(ERROR_CODES).optional(),
});

const caseResultSchema = z.discriminatedUnion('status', [scoredResultSchema, erroredResultSchema]);

/** What running a variant yields, before any arithmetic. */
const variantRunSchema = z.object({
  name: z.string(),
  gated: z.boolean(),
  source: z.object({
    kind: z.enum(['recorded', 'builtin', 'prompt', 'command', 'url', 'function']),
    /** Where the answers came from, in words. */
    description: z.string(),
    /** Whether the variant can retrieve passages: a pipeline, or a prompt fed by the retriever. */
    retrieves: z.boolean(),
    version: z.string().optional().describe('For a prompt: changes whenever its text or its model does.'),
  }),
  /** False when the variant needed a key and there was none; it then has no cases. */
  ran: z.boolean(),
  compared_with: z.string().optional().describe("In a shard: tells which base its cases' states are against."),
  cases: z.array(caseResultSchema),
});

const latency = z.object({ median: z.number(), p95: z.number() }).nullable();

export const variantSchema = variantRunSchema.extend({
  score: share.nullable(),
  interval: interval.nullable(),
  hallucination_rate: share.nullable(),
  refusal_rate: share.nullable(),
  /** Each of these is present when its measure was taken of at least one answer. */
  serious_rate: share.optional(),
  ...byMark('key', () => share.optional()),
  citation_rate: share.optional().describe('The share of answers that cite anything. Left out when none does.'),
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

export type RetrievedPassage = z.infer<typeof retrievedSchema>;
export type OtherAnswer = z.infer<typeof otherAnswerSchema>;
export type MarkItem = z.infer<typeof markItemSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Sample = z.infer<typeof sampleSchema>;
export type ScoredResult = z.infer<typeof scoredResultSchema>;
export type CaseResult = z.infer<typeof caseResultSchema>;
export type VariantRun = z.infer<typeof variantRunSchema>;
export type VariantResult = z.infer<typeof variantSchema>;

export const isScored = (result: CaseResult): result is ScoredResult => result.status !== 'error';

/** Which flaws count. A flaw whose severity was not taken is serious. */
export type CountedFlaws = 'any' | 'serious';

/** The share of a case's repeats that have such a flaw. */
export const flawedShare = ({ samples }: ScoredResult, counted: CountedFlaws = 'any'): number =>
  mean(samples.map(({ flawed, serious = flawed }) => Number(counted === 'serious' ? serious : flawed)));

/** A case is flawed when at least half of its repeats are. */
export const isFlawed = (result: ScoredResult, counted: CountedFlaws): boolean => flawedShare(result, counted) >= 0.5;

export const refusedShare = ({ samples }: ScoredResult): number => mean(samples.map(({ refused }) => Number(refused)));

/** The share of the items that are right; 0 when there are none. */
export const markOf = (items: MarkItem[]): Mark => ({
  score: items.filter(({ ok }) => ok).length / Math.max(1, items.length),
  items,
});

/** The result without any measure but these. */
export function withOnly(result: ScoredResult, names: readonly MeasureName[]): ScoredResult {
  const keep = <T>(marks: Partial<Record<MarkName, T>> = {}) =>
    Object.fromEntries(Object.entries(marks).filter(([name]) => names.includes(name as MarkName)));
  const hasSeverity = names.includes('severity');
  const hasCitations = names.includes('citations');
  return {
    ...result,
    claims: hasSeverity ? result.claims : result.claims.map(({ severity, reason, closest, ...claim }) => claim),
    measures: keep(result.measures),
    citing: hasCitations ? result.citing : undefined,
    samples: result.samples.map((each) => ({
      ...each,
      serious: hasSeverity ? each.serious : undefined,
      marks: keep(each.marks),
      citing: hasCitations ? each.citing : undefined,
    })),
  };
}
