import * as z from 'zod';

/** An expectation that no longer holds, because the sentence that it came from was edited. */
export const staleSchema = z.object({
  field: z.enum(['expected_facts', 'expected_passages', 'reference', 'passages']).describe('Where the case has it.'),
  expected: z.string(),
  passage: z.string().describe('The id of the passage that has the sentence now.'),
  before: z.string(),
  after: z.string(),
});

export type StaleExpectation = z.infer<typeof staleSchema>;
