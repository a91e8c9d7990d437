import * as z from 'zod';
import { caseRuleSchema, ownRulesSchema } from './case-rule.js';

export const passageSchema = z.object({
  id: z.string(),
  text: z.string(),
  /** What the answering model saw beside the text, such as a title or an author. */
  metadata: z.record(z.string(), z.string()).optional(),
});

const turnSchema = z.object({
  role: z.enum(['user', 'assistant', 'system']),
  content: z.string(),
  /** What was retrieved, or returned by tools, for this turn. It is evidence for later answers; `content` is not. */
  passages: z.array(passageSchema).optional(),
});

/** The fields that a user writes. `fields`, the golden set's JSON Schema and a report's cases all follow from these. */
export const writtenCaseSchema = z.object({
  id: z.string().describe('Unique in the set. Default: derived from the query.'),
  query: z.string().describe('The question.'),
  history: z.array(turnSchema).optional().describe('The earlier turns of the conversation, oldest first.'),
  vars: z.record(z.string(), z.string()).optional().describe('Inputs for pipelines, and for {{name}} in prompts.'),
  passages: z.array(passageSchema).describe('What was retrieved for the query. [] means that nothing was.'),
  answer: z.string().optional().describe('The answer to judge, as the variant "recorded". Not a reference answer.'),
  answers: z.record(z.string(), z.string()).optional().describe('Answers to judge, by variant name.'),
  error: z.string().optional().describe('Why the system gave no answer when this case was recorded.'),
  answerable: z.boolean().describe('false when refusing is the right answer.'),
  expected_passages: z
    .array(z.string())
    .describe('The passages that retrieval should find: each an id, or a sentence quoted from it.'),
  expected_facts: z.array(z.string()).optional().describe('The facts that a complete answer states.'),
  reference: z.string().optional().describe('A model answer. Without expected_facts, the facts are taken from it.'),
  tags: z.array(z.string()).describe('For filtering, and for the breakdown in the report.'),
  waive: z.string().optional().describe('Why this case is exempt from per-case limits.'),
  rules: ownRulesSchema.optional().describe("Rules for this case alone, written as the config's are."),
  critical: z.boolean().optional().describe('true makes any confirmed fault in this case fail the run.'),
  known_fault: z
    .boolean()
    .optional()
    .describe('true keeps the case out of every limit and rule until it first passes on the base branch.'),
  label: z.enum(['faithful', 'unfaithful']).optional().describe("A person's verdict on the answer, for calibrate."),
  origin: z
    .string()
    .optional()
    .describe('Where the case came from, such as the production trace that it was promoted from.'),
});

export type FieldName = keyof typeof writtenCaseSchema.shape;
export const FIELD_NAMES = Object.keys(writtenCaseSchema.shape) as FieldName[];

const acceptanceSchema = z.object({
  claim: z.string(),
  reason: z.string(),
  everywhere: z.literal(true).optional().describe('Present when the config gives it for every case.'),
});

export const traceSchema = z.object({
  id: z.string(),
  /** The span that gave the answer, for writing the verdict back to the tracing tool. */
  span: z.string().optional(),
  /** The provider's id for the completion that holds the answer. */
  response_id: z.string().optional(),
  /** ISO 8601, in UTC. */
  time: z.string().nullable(),
  model: z.string().nullable(),
  url: z.string().optional(),
  /** The values of the attributes that the audit is broken down by. */
  attributes: z.record(z.string(), z.string()).optional(),
});

/** A case as a report stores it, once for all variants. Its answers are stored with their results. */
export const reportCaseSchema = writtenCaseSchema
  .omit({ answer: true, answers: true, error: true, label: true, origin: true })
  .extend({
    waive: z.string().nullable(),
    file: z.string().describe('Relative to the working directory, with forward slashes.'),
    line: z.int().nonnegative(),
    accept: z.array(acceptanceSchema).optional().describe('The statements that the config vouches for in this case.'),
    rules: z.array(caseRuleSchema).optional().describe("The config's rules that hold for it, and its own."),
    trace: traceSchema.optional().describe('The production trace that an audited case was taken from.'),
  });

export type Passage = z.infer<typeof passageSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Acceptance = z.infer<typeof acceptanceSchema>;
export type WrittenCase = z.infer<typeof writtenCaseSchema>;
export type ReportCase = z.infer<typeof reportCaseSchema>;
export type TraceFacts = z.infer<typeof traceSchema>;
export type Label = NonNullable<WrittenCase['label']>;

/** What a golden file, a trace and a base's stored answer all become. */
export interface Case
  extends Omit<ReportCase, 'passages' | 'waive'>,
    Pick<WrittenCase, 'waive' | 'label' | 'error' | 'origin'> {
  /** Absent when the case has no passages field, which differs from an empty list: the latter retrieved nothing. */
  passages?: Passage[];
  /** Recorded answers by variant name, in the file's order. */
  answers: Map<string, string>;
  /** The field names that the case was written with. */
  columns: readonly string[];
  /** The user's module could not read its row. It has only an `error`, which is that of every variant. */
  isUnread?: true;
  /** What to tell the user if a variant needs a field that the case lacks. */
  whyAbsent?: { passages?: string; answer?: string };
}

export function toReportCase({
  answers,
  columns,
  whyAbsent,
  isUnread,
  label,
  error,
  origin,
  ...stored
}: Case): ReportCase {
  return { ...stored, passages: stored.passages ?? [], waive: stored.waive ?? null };
}

export type CasesById = ReadonlyMap<string, ReportCase>;

/** The variant that a case's plain `answer` belongs to. */
export const RECORDED = 'recorded';

/** A passage written without an id is known by its place, as answers cite it. */
export const passageIdAt = (index: number): string => `P${index + 1}`;

/** Whether the id is only the place of one of these passages. */
export const isPlaceIn = (passages: readonly Passage[], id: string): boolean =>
  passages.some((passage, index) => passage.id === id && id === passageIdAt(index));

/** Whether the completeness of an answer to this case can be measured. */
export const hasFacts = (each: Pick<ReportCase, 'answerable' | 'expected_facts' | 'reference'>): boolean =>
  each.answerable && Boolean(each.expected_facts?.length || each.reference?.trim());

export const sameTexts = (a: readonly Passage[], b: readonly Passage[] = []): boolean =>
  a.length === b.length && a.every(({ text }, index) => text === b[index]?.text);
