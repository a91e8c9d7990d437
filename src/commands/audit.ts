import type { Variant } from '../answers/variant.js';
import { assemble, type RunData } from '../gate/assemble.js';
import { joinScopes, type Scope, summariseAudit } from '../gate/audit.js';
import type { Gate } from '../gate/decide.js';
import { type Case, RECORDED, toReportCase } from '../model/case.js';
import { notes } from '../model/notice.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import type { Job } from '../run/job.js';
import { runVariants } from '../run/run-variants.js';
import { type Stages, withStages } from '../run/stages.js';
import type { Settings } from '../settings/resolve.js';
import { fillTraceUrl } from '../settings/topics/audit.js';
import { parseShard } from '../settings/topics/run.js';
import { InputError } from '../text/input-error.js';
import { rankOf } from '../traces/rank.js';
import { skipLine } from '../traces/skips.js';
import { findGaps, priceGaps } from './audit-gaps.js';
import { type AuditSource, readAudit } from './audit-source.js';
import { inContext } from './compare-and-decide.js';
import { withProvenBreaches } from './confirm-must-pass.js';
import { auditSettings, refuseGoldenOnly, type Window, windowOf } from './job/audit-settings.js';
import { withCaseSettings } from './job/case-settings.js';
import { gateOf, limitsOf, measuresOf } from './job/gate.js';
import { selectionOf } from './job/golden-set.js';
import { jobOf, modelsOf, unpricedModels } from './job/job.js';
import { openTrend, type TrendKeeper } from './trend.js';

/** Every audit is broken down by these, so they are not looked for among the attributes. */
const OWN_GROUPS = ['model', 'day'];

const NOTHING_READ: AuditSource = { cases: [], traces: 0, examined: 0, skipped: [], notes: [], fingerprint: '' };

/** A cancelled reading gives no traces, so that the run ends in an incomplete report as any cancelled run does. */
export async function readTraces(settings: Settings, window: Window, context: RunContext): Promise<AuditSource> {
  const { signal, env, log, withholdsApiText } = context;
  const { cwd, sample, fields, shard, out, trend, config } = settings;
  const options = {
    paths: settings.audit,
    cwd,
    sample,
    ...window,
    fields,
    attributes: settings['group-by'].filter((name) => !OWN_GROUPS.includes(name)),
    shard: shard === undefined ? undefined : parseShard(shard),
    exclude: [out, settings['cache-dir'], trend ?? [], config ?? []].flat(),
  };
  try {
    return await readAudit(options, { signal, env, log, withholdsText: withholdsApiText === true });
  } catch (error) {
    if (signal.aborted) return NOTHING_READ;
    throw error;
  }
}

function linked(each: Case, template: string | undefined): Case {
  const { trace } = each;
  if (!trace || template === undefined) return each;
  const url = fillTraceUrl(template, { trace_id: trace.id, span_id: trace.span, time: trace.time });
  return { ...each, trace: { ...trace, url } };
}

/** No shard knows the others' traces, so a case's position is its rank, by which a whole run orders its cases too. */
const shardOf = ({ cases, fingerprint }: AuditSource, setting: string): Report['shard'] => ({
  ...parseShard(setting),
  fingerprint,
  total: cases.length,
  positions: cases.map(({ id }) => rankOf(id)),
});

interface AuditDeciding {
  scope: Scope;
  gate: Gate;
  trend: TrendKeeper;
  stages: Stages;
}

/** The last steps of an audit, and of the merge of its shards: finds the gaps, sums up, and decides. */
async function decideAudit(data: RunData, { scope, gate, trend, stages }: AuditDeciding): Promise<Report> {
  const { gaps, notices } = await findGaps(data, stages);
  const audit = { ...summariseAudit(data, scope), ...(gaps && { gaps }) };
  // `stopped` stays as the judging left it, since every verdict is in whatever became of the gaps.
  const { usage } = stages.account();
  return trend.decide(
    assemble({ ...withProvenBreaches(data), usage, notices: [...data.notices, ...notices], audit }, null),
    gate,
  );
}

/** Trace exports → a sample of their answers → report. Bad settings or input throw an `InputError` before anything is sent. */
export async function audit(given: Settings, context: RunContext): Promise<Report> {
  const trend = openTrend(given);
  const settings = auditSettings(given, context.log);
  const { shard, 'group-by': groupBy } = settings;
  const { since, until } = windowOf(settings, Date.now());
  const variants: Variant[] = [{ kind: 'recorded', name: RECORDED }];
  const job = jobOf(settings, { variants, measures: measuresOf(settings, []) }, context);
  const unpriced = unpricedModels(modelsOf(settings), settings);
  if (unpriced.length > 0) throw new InputError(unpriced);
  const limits = limitsOf(settings);
  const gate = gateOf('audit', limits, settings, context);

  const source = await readTraces(settings, { since, until }, context);
  const cases = withCaseSettings(source.cases, settings).map((each) => linked(each, settings['trace-url']));
  const scope: Scope = { ...source, since: since?.toISOString() ?? null, until: until?.toISOString() ?? null, groupBy };
  return withStages(job, context, async (stages) => {
    const { foreseen, ...judged } = await runVariants({ cases, variants, gated: new Set([RECORDED]) }, stages);
    const stored = cases.map(toReportCase);
    if (foreseen && shard === undefined) await priceGaps(stored, foreseen.get(RECORDED) ?? [], stages);
    const data = {
      ...judged,
      ...stages.account(),
      notices: [...judged.notices, ...notes('traces', source.notes)],
      limits,
      selection: { ...selectionOf(settings), golden: [] },
      origin: context.origin,
      shard: shard === undefined ? null : shardOf(source, shard),
      cases: stored,
    };
    return decideAudit(inContext(data, context), { scope, gate, trend, stages });
  });
}

/** Decides on the joined `data` of an audit's shards. The job is for their gaps. */
export function mergeAudits(
  data: RunData,
  shards: readonly Report[],
  job: Job,
  settings: Settings,
  context: RunContext,
): Promise<Report> {
  refuseGoldenOnly(settings);
  const scope = joinScopes(shards.flatMap(({ audit }) => audit ?? []));
  if (data.cases.length === 0 && data.stopped === null) {
    const reasons = scope.skipped.map(skipLine);
    const why = reasons.length > 0 ? reasons : ['Check the export, "since" and "until".'];
    throw new InputError(['merge: no shard had a trace that can be judged.', ...why].join('\n'));
  }
  const gate = gateOf('audit', data.limits, settings, context);
  const trend = openTrend(settings);
  // Only now is the merge known to be an audit's, whose requests and replies hold users' words.
  const guarded = { ...context, withholdsApiText: !settings['show-text'] };
  return withStages(job, guarded, (stages) => decideAudit(inContext(data, context), { scope, gate, trend, stages }));
}
