// What a comparison with the base says of a single case, as a test runner does of a test.
import * as z from 'zod';
import { evidenceSchema } from './claim.js';
import { amount } from './figures.js';
import { MARK_NAMES } from './marks.js';
import { STATES } from './states.js';

export const stateSchema = z.enum(STATES);

/** In how many of one side's answers a fault was seen. */
const sightingsSchema = z.object({ seen: amount, of: amount });

export const faultSchema = z.object({
  kind: z
    .enum(['claim', 'unanswerable', 'refusal', 'retrieval', 'rule', ...MARK_NAMES])
    .describe(
      'A flagged claim, an answer to an unanswerable question, a refusal, a miss in retrieval, a breach of a rule, or a mark.',
    ),
  state: stateSchema,
  text: z.string().optional().describe("The claim, the expected fact, the citation marker or the rule's name."),
  reason: z.string().optional(),
  wrong_fact: z.literal(true).optional().describe('Present when this fault alone fails the run, if it is broken.'),
  varies: z
    .literal(true)
    .optional()
    .describe(
      'Present when the claim differs from answer to answer. `now` and `base` then count any claim of its sort.',
    ),
  must_pass: z.literal(true).optional().describe('Present for a rule, and in a critical case: no base excuses it.'),
  sentence: z.string().optional().describe("The sentence of this run's answer that it is about."),
  base_sentence: z.string().optional().describe('What the base said in its place.'),
  evidence: evidenceSchema.optional().describe('The passage sentence that contradicts the claim, or comes closest.'),
  contradicts: z.string().optional().describe('The expected fact that the sentence contradicts.'),
  cause: z
    .enum(['retrieval', 'generation'])
    .optional()
    .describe("Whether the passages differ from the base's, or only what was made of them."),
  now: sightingsSchema,
  base: sightingsSchema,
});

/** A change in an answer that is no fault. */
export const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('figure'), sentence: z.string(), base_sentence: z.string() }),
  z.object({ kind: z.literal('source'), passage: z.string(), sentence: z.string() }),
]);

export type Sightings = z.infer<typeof sightingsSchema>;
export type Fault = z.infer<typeof faultSchema>;
export type FaithfulEdit = z.infer<typeof editSchema>;
