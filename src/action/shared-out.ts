import { randomUUID } from 'node:crypto';
import { copyFileSync, lstatSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { writePieces } from '../io/write-file.js';
import type { Settings } from '../settings/resolve.js';
import type { Log } from '../text/log.js';
import type { GateIdentity } from './gate-identity.js';

/** Says which step wrote the reports beside it. */
const OWNER_FILE = '.gate';
const REPORTS = ['report.json', 'report.md', 'report.html', 'junit.xml'];

const ownerSchema = z.object({ job: z.string(), gate: z.string(), name: z.string() });
type Owner = z.infer<typeof ownerSchema>;

function ownerOf({ key, name, subject }: GateIdentity): Owner {
  const { GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: attempt, GITHUB_JOB: job, GITHUB_ACTION: step } = process.env;
  return { job: [run, attempt, job].join('/'), gate: [key, step, subject].join('/'), name: name ?? step ?? '' };
}

function readOwner(folder: string): Owner | undefined {
  try {
    const path = join(folder, OWNER_FILE);
    return lstatSync(path).isFile() ? ownerSchema.parse(JSON.parse(readFileSync(path, 'utf8'))) : undefined;
  } catch {
    return undefined;
  }
}

export function claimReports(folder: string, gate: GateIdentity): void {
  writePieces(join(folder, OWNER_FILE), [JSON.stringify(ownerOf(gate))]);
}

/**
 * Two gates in one job write to the same folder unless each has its own `out`. The earlier gate's reports are kept
 * under its name, or the only report left could say "passed" of a job that failed.
 */
export function keepOtherGatesReports(settings: Settings, gate: GateIdentity, log: Log): void {
  const folder = resolve(settings.cwd, settings.out);
  const [theirs, ours] = [readOwner(folder), ownerOf(gate)];
  if (theirs?.job !== ours.job || theirs.gate === ours.gate || settings['dry-run']) return;
  const slug =
    theirs.name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 50) ?? 'earlier';
  for (const file of REPORTS.filter((each) => lstatSync(join(folder, each), { throwIfNoEntry: false })?.isFile())) {
    copyAs(join(folder, file), join(folder, file.replace('.', `.${slug}.`)));
  }
  log.warn(
    `An earlier gate of this job also wrote to ${settings.out}. Its reports are kept as report.${slug}.json and so on, and report.json becomes this gate's. Give each gate its own "out".`,
  );
}

/** A copy, because this gate may be told to read the earlier report. The rename replaces a link and never follows it. */
function copyAs(source: string, target: string): void {
  const temporary = `${target}.${randomUUID()}.tmp`;
  copyFileSync(source, temporary);
  renameSync(temporary, target);
}
