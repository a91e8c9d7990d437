import { statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { addUsage } from '../claude/usage.js';
import { policyOf } from '../gate/policies.js';
import { LIMIT_NAMES, type LimitName, type Limits, limitsSchema } from '../model/limits.js';
import { MEASURE_NAMES } from '../model/marks.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Job } from '../run/job.js';
import { withStages } from '../run/stages.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { didYouMean } from '../text/nearest.js';
import { listSome } from '../text/wording.js';
import { baseFinder } from './base.js';
import { compareAndDecide } from './compare-and-decide.js';
import { gateOf, withPolicyDefaults } from './job/gate.js';
import { NOTHING_RETRIEVES } from './job/golden-set.js';
import { jobOf } from './job/job.js';
import { readReport } from './read-report.js';
import { openTrend } from './trend.js';

type Shard = Report & { path: string; shard: NonNullable<Report['shard']> };

/** What all shards of one run have in common. */
const SHARED: Readonly<Record<string, (shard: Shard) => unknown>> = {
  'number of shards': ({ shard }) => shard.count,
  commit: ({ origin }) => origin.commit,
  'golden set or variants': ({ shard, variants, audit }) =>
    !audit && [shard.fingerprint, variants.map(({ gated, source }) => [gated, source])],
  'traces, sample, fields or group-by': ({ shard, audit }) => audit && shard.fingerprint,
  window: ({ audit }) => audit && [audit.since, audit.until],
  judge: ({ judge }) => judge,
  measures: ({ measures }) => measures,
  limits: ({ limits }) => limits,
  'repeats or k': ({ repeats, k }) => [repeats, k],
};

export async function findReports(pattern: string, cwd: string): Promise<string[]> {
  const entry = statSync(resolve(cwd, pattern), { throwIfNoEntry: false });
  if (entry?.isFile()) return [pattern];
  const options = { dot: true, absolute: true, expandDirectories: false, onlyFiles: false };
  const found = entry
    ? await glob('**/report.json', { ...options, cwd: resolve(cwd, pattern) })
    : await glob([pattern, join(pattern, '**/report.json').replaceAll('\\', '/')], { ...options, cwd });
  const reports = found.filter((path) => basename(path).endsWith('.json')).map((path) => relative(cwd, path));
  if (reports.length === 0)
    throw new InputError(
      `merge: no report at ${pattern}. Name the shards' report.json files, or a folder that holds them.`,
    );
  return reports.sort();
}

function openShard(path: string, cwd: string): Shard {
  const report = readReport(path, cwd);
  const { shard, cases, variants } = report;
  if (!shard)
    throw new InputError(`${path}: this is the report of a whole run, not of a shard. Leave it out of the merge.`);
  const isWhole = variants.every(
    ({ ran, cases: results }) => !ran || cases.every(({ id }, index) => results[index]?.id === id),
  );
  if (!isWhole || shard.positions.length !== cases.length)
    throw new InputError(`${path}: the report is damaged: cases are missing. Run that shard again.`);
  return { ...report, shard, path };
}

function mismatches([first, ...others]: readonly [Shard, ...Shard[]]): string[] {
  const differing = others.flatMap((other) =>
    Object.entries(SHARED)
      .filter(([, of]) => JSON.stringify(of(other)) !== JSON.stringify(of(first)))
      .map(
        ([what]) =>
          `${other.path}: this shard does not match ${first.path} in its ${what}. Run all shards on one commit with the same settings.`,
      ),
  );
  if (differing.length > 0) return differing;

  const { count } = first.shard;
  return Array.from({ length: count }, (_, index) => index + 1).flatMap((index) => {
    const paths = [first, ...others].filter(({ shard }) => shard.index === index).map(({ path }) => path);
    if (paths.length === 0)
      return `merge: shard ${index}/${count} is missing. Check that its job ran and uploaded its report.`;
    return paths.length > 1
      ? `merge: shard ${index}/${count} is there more than once (${listSome(paths)}). Keep one.`
      : [];
  });
}

/** The shards have read the config already, so only what this step is given outright changes their limits. */
function mergedLimits({ limits }: Shard, settings: Settings): Limits {
  const usual = limitsSchema.parse({});
  const given = LIMIT_NAMES.filter((name) => settings.given.has(name)).map((name) => [name, settings[name]]);
  const written = LIMIT_NAMES.filter((name) => name in policyOf(limits).defaults || limits[name] !== usual[name]);
  const isWritten = (name: LimitName) => settings.given.has(name) || written.includes(name);
  return withPolicyDefaults({ ...limits, ...Object.fromEntries(given) }, isWritten);
}

/**
 * Shards left over from another commit would pass for this one. On a pull request the action records the head commit and
 * the CLI the test merge, so either may merge what the other made in the same workflow run.
 */
function staleness({ path, origin: theirs }: Shard, { origin: ours, env, findBase }: RunContext): string[] {
  const isSameRun = !findBase && ours.run_url !== null && ours.run_url === theirs.run_url;
  if (!theirs.commit || !ours.commit || [ours.commit, env.GITHUB_SHA].includes(theirs.commit) || isSameRun) return [];
  return [
    `${path}: this shard is of commit ${theirs.commit.slice(0, 7)}, and the merge runs on another commit, ${ours.commit.slice(0, 7)}. Run the shards on this commit, and check that each one finished.`,
  ];
}

function gatedOf({ variants }: Shard, settings: Settings): string[] {
  const names = variants.map(({ name }) => name);
  const asked = settings.given.has('gate-variants') ? settings['gate-variants'] : [];
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown)
    throw new InputError(
      `gate-variants: "${unknown}" is not among the shards' variants (${listSome(names, 12)}).${didYouMean(unknown, names)}`,
    );
  return asked.length > 0 ? asked : variants.filter(({ gated }) => gated).map(({ name }) => name);
}

/** A job that judges as the shards did, within what they left of the budget. Only a base, or an audit's gaps, can need it. */
function jobLike(
  { judge, measures = {} }: Shard,
  spent: Report['usage'],
  settings: Settings,
  context: RunContext,
): Job {
  const job = jobOf(settings, { variants: [], measures: MEASURE_NAMES.filter((name) => measures[name]) }, context);
  const model = judge.model ?? job.judge.model;
  const reviewModel = Object.values(measures)[0]?.model ?? model;
  const budget = settings['max-cost'];
  const left = budget === null ? null : Math.max(0, budget - (spent.cost_usd ?? 0));
  return { ...job, judge: { ...judge, model, reviewModel }, claude: { ...job.claude, 'max-cost': left }, spent };
}

/** Joins the shards' reports into the report that one whole run would have made. */
export async function merge(settings: Settings, context: RunContext): Promise<Report> {
  const paths = (await Promise.all(settings.merge.map((pattern) => findReports(pattern, settings.cwd)))).flat();
  const shards = paths.map((path) => openShard(path, settings.cwd)).sort((a, b) => a.shard.index - b.shard.index) as [
    Shard,
    ...Shard[],
  ];
  const problems = [...shards.flatMap((shard) => staleness(shard, context)), ...mismatches(shards)];
  if (problems.length > 0) throw new InputError(problems);

  const [first] = shards;
  const inOrder = <T>(of: (shard: Shard) => readonly T[]): T[] =>
    shards
      .flatMap((each) => of(each).map((item, index) => ({ item, position: each.shard.positions[index] ?? 0 })))
      .sort((a, b) => a.position - b.position)
      .map(({ item }) => item);
  const gated = gatedOf(first, settings);
  const runs = first.variants.map(({ name, source }, index) => {
    const ran = shards.every(({ variants }) => variants[index]?.ran);
    // A shard without cases was compared with nothing. An empty name stands for no base, or for several.
    const bases = new Set(
      shards.flatMap(({ variants, cases }) => (cases.length > 0 ? (variants[index]?.compared_with ?? '') : [])),
    );
    return {
      name,
      compared_with: bases.size === 1 ? [...bases][0] : '',
      gated: gated.includes(name),
      source,
      ran,
      cases: ran ? inOrder(({ variants }) => variants[index]?.cases ?? []) : [],
    };
  });
  const limits = mergedLimits(first, settings);
  if (limits['min-recall'] !== null && !runs.some((run) => run.gated && run.source.retrieves))
    throw new InputError(NOTHING_RETRIEVES);
  const stopped = shards.find((each) => each.stopped !== null);
  const data = {
    ...first,
    runs,
    cases: inOrder(({ cases }) => cases),
    limits,
    notices: shards.flatMap((shard) => shard.notices.filter(({ level }) => level === 'note' || level === 'caution')),
    usage: shards.map(({ usage }) => usage).reduce(addUsage),
    stopped: stopped ? `Shard ${stopped.shard.index}/${stopped.shard.count}: ${stopped.stopped}` : null,
    origin: context.origin.run_url && first.origin.commit ? context.origin : first.origin,
    shard: null,
  };
  const job = jobLike(first, data.usage, settings, context);
  if (first.audit) return (await import('./audit.js')).mergeAudits(data, shards, job, settings, context);
  const deciding = {
    gate: gateOf('golden', limits, settings, context),
    findBase: await baseFinder(settings, context),
    trend: openTrend(settings),
  };
  return withStages(job, context, (stages) => compareAndDecide(data, { ...deciding, stages }, context));
}
