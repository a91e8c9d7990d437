import { expect, it } from 'vitest';
import { sizeGuard } from '../../src/run/report-size.js';
import { many, sound } from '../support/cases.js';
import { project } from '../support/project.js';

it('refuses cases whose report would be too large to read back, before anything is paid for', async () => {
  const cases = many(1100, (n) => sound(n, { passages: ['file://manual.txt'] }));
  const { evaluate, api } = await project(cases, { 'golden/manual.txt': 'A sentence. '.repeat(80_000) });
  await expect(evaluate({ golden: 'golden/cases.jsonl' })).rejects.toThrow(/a report holds at most 1,000,000,000/);
  expect(api.requests).toBe(0);
});

it('tells an audit to take a smaller sample', () => {
  const passages = [{ id: 'P1', text: 'x'.repeat(1_000_000) }];
  const cases = many(1001, (n) => ({ id: `trace-${n}`, passages, trace: { id: `trace-${n}` } }));
  expect(() => sizeGuard(cases)).toThrow(/smaller "sample"/);
});

it('refuses what a pipeline retrieves once that passes the limit', async () => {
  const retrieved = [{ id: 'P1', text: 'x'.repeat(1_000_000) }];
  const withinSize = sizeGuard([]);
  const arrive = () => withinSize(Promise.resolve([{ repeat: 0, answered: { retrieved } }]));
  await Promise.all(many(1000, arrive));
  await expect(arrive()).rejects.toThrow(/a report holds at most/);
});
