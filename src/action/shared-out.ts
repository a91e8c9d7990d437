// Two gates in one job write to the same folder unless each has its own `out`. The earlier gate's reports are kept
// under its name, or the only report left could say "passed" of a job that failed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OutFolder } from '../commands/out.js';
import type { Settings } from '../settings/resolve.js';
import { keyPart } from './actions-cache.js';
import type { GateIdentity } from './gate-identity.js';
import { type Step, temporaryFolder } from './step.js';

/** Holds the name of the gate that last wrote to `folder`. The runner empties its temporary folder for each job. */
const lastWriterFile = (folder: string): string => join(temporaryFolder(), `out-${keyPart(folder)}`);

export function recordWriter(folder: string, { name }: GateIdentity): void {
  const words = (name ?? process.env.GITHUB_ACTION ?? '').match(/[\p{L}\p{N}]+/gu) ?? ['earlier'];
  writeFileSync(lastWriterFile(folder), words.join('-').slice(0, 50));
}

export function keepEarlierGatesReports({ runner }: Step, { out, cwd, audit, 'dry-run': isDryRun }: Settings): void {
  const folder = new OutFolder(out, cwd, { isAudit: audit.length > 0 });
  if (isDryRun || !existsSync(lastWriterFile(folder.path))) return;
  const label = readFileSync(lastWriterFile(folder.path), 'utf8');
  folder.keepCopies(label);
  runner.warn(
    `An earlier gate of this job also wrote to ${out}. Its reports are kept as report.${label}.json and so on, and report.json becomes this gate's. Give each gate its own "out".`,
  );
}
