import { randomUUID } from 'node:crypto';
import { copyFileSync, lstatSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { clearReports } from '../commands/out.js';
import { clearAfterBadSettings } from '../commands/publish.js';
import { writePieces } from '../io/write-file.js';
import type { BaseConfig, Settings } from '../settings/resolve.js';
import { defaultText } from '../settings/schema.js';
import { type GateIdentity, identifyGate } from './gate-identity.js';
import type { CommentSettings } from './inputs.js';
import type { Step } from './step.js';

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
function keepOtherGatesReports({ inputs, workspace, runner }: Step, out: string, commentKey?: string): void {
  const folder = resolve(workspace, out);
  const [theirs, ours] = [readOwner(folder), ownerOf(identifyGate(commentKey, inputs, process.env))];
  if (theirs?.job !== ours.job || theirs.gate === ours.gate) return;
  const slug =
    theirs.name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 50) ?? 'earlier';
  for (const file of REPORTS.filter((each) => lstatSync(join(folder, each), { throwIfNoEntry: false })?.isFile())) {
    copyAs(join(folder, file), join(folder, file.replace('.', `.${slug}.`)));
  }
  runner.warn(
    `An earlier gate of this job also wrote to ${out}. Its reports are kept as report.${slug}.json and so on, and report.json becomes this gate's. Give each gate its own "out".`,
  );
}

/** Empties `out` before anything else can fail. A merge does that itself, once it has found its shards. */
export function makeRoom(step: Step, settings: Settings): void {
  const { out, cwd, merge, post, 'base-report': base } = settings;
  if (settings['dry-run']) return;
  keepOtherGatesReports(step, out, settings['comment-key']);
  if (merge.length === 0) clearReports(out, cwd, [base ?? [], post ?? []].flat());
}

/**
 * The same when the settings are bad. Under `config-from: base` the pull request's config has no say here either, or it
 * could spare a report that it committed, which the next step would upload as this run's.
 */
export async function makeRoomDespiteBadSettings(step: Step, known: CommentSettings, base?: BaseConfig): Promise<void> {
  const { inputs, workspace } = step;
  const { values, folder = workspace } = base?.file ?? {};
  const pathOf = (name: string) => (typeof values?.[name] === 'string' ? resolve(folder, values[name]) : undefined);
  const out = inputs.values.out ?? pathOf('out') ?? defaultText('out');
  keepOtherGatesReports(step, out, known['comment-key']);
  const pinned = base && { out, 'base-report': pathOf('base-report') ?? 'off' };
  await clearAfterBadSettings({ values: { ...pinned, ...inputs.values } }, workspace);
}

/** A copy, because this gate may be told to read the earlier report. The rename replaces a link and never follows it. */
function copyAs(source: string, target: string): void {
  const temporary = `${target}.${randomUUID()}.tmp`;
  copyFileSync(source, temporary);
  renameSync(temporary, target);
}
