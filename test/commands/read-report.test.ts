import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readForkReport } from '../../src/commands/post-report.js';
import { readReport } from '../../src/commands/read-report.js';
import { project } from '../support/project.js';

it("stores a long conversation's turns once, and reads every history back whole", async () => {
  const messages = Array.from({ length: 70 }, (_, n) => [
    { role: 'user', content: `Is item ${n} there?` },
    { role: 'assistant', content: `Item ${n} is in stock.`, passages: [`Item ${n} is in stock.`] },
  ]).flat();
  const { evaluate, cwd } = await project(undefined, { 'golden/a.json': JSON.stringify({ messages }) });
  const { cases } = await evaluate({ judge: 'offline', out: 'out' });
  const stored = JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8')).cases;
  expect([cases[69].history.length, stored[50].history.length, stored[69].history.length]).toEqual([138, 100, 2]);
  for (const read of [readReport, readForkReport]) expect(read('out/report.json', cwd).cases).toEqual(cases);
});
