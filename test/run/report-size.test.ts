import { expect, it } from 'vitest';
import { many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

it('refuses cases whose report would be too large to read back, before anything is paid for', async () => {
  const cases = many(1100, (n) => sound(n, { passages: ['file://manual.txt'] }));
  const { evaluate, api } = await project(cases, { 'golden/manual.txt': 'A sentence. '.repeat(80_000) });
  await expect(evaluate({ golden: 'golden/cases.jsonl' })).rejects.toThrow(/a report holds at most 1,000,000,000/);
  expect(api.requests).toBe(0);
});
