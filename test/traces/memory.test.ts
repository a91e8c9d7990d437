import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { writeLines } from '../../bench/traces-workload.js';
import { folder } from '../support/folder.js';
import { DIST } from '../support/project.js';

it('audits 100,000 traces, each spread over three files, under a 128 MB heap', async () => {
  const cwd = folder();
  const args = ['audit', ...writeLines(cwd, 100_000), '--judge', 'offline', '--out', 'out'];
  await promisify(execFile)(process.execPath, ['--max-old-space-size=128', join(DIST, 'cli.js'), ...args], {
    cwd,
    env: {},
  });
  const { audit } = JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8'));
  expect(audit).toMatchObject({ traces: 100_000, judged: 200 });
}, 180_000);
