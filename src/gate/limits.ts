import * as z from 'zod';

const share = z.number().min(0).max(1);

/** The settings that the decision depends on, as a report records them. */
export const limitsSchema = z.object({
  threshold: share,
  'min-case-score': share.nullable(),
  'max-hallucination-rate': share.nullable(),
  'max-refusal-rate': share.nullable(),
  'max-error-rate': share,
  'min-recall': share.nullable(),
  'max-regression': share.nullable(),
  'max-newly-flawed': z.number().int().nonnegative().nullable(),
  refusals: z.enum(['zero', 'exclude']),
  'on-missing-base': z.enum(['fail', 'warn']),
  'warn-only': z.boolean(),
});

export type Limits = z.infer<typeof limitsSchema>;
