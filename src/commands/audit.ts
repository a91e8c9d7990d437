import type { Variant } from '../answers/variant.js';
import type { RunData } from '../gate/assemble.js';
import { assembleAudit, joinScopes, type Scope } from '../gate/audit.js';
import { type Case, RECORDED, toReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import type { RunContext } from '../run/context.js';
import { judgePlan } from '../run/judge-plan.js';
import { unpricedModels } from '../run/plan.js';
import type { Settings } from '../settings/resolve.js';
import { fillTraceUrl } from '../settings/topics/audit.js';
import { parseShard } from '../settings/topics/run.js';
import { InputError } from '../text/input-error.js';
import { rankOf } from '../traces/rank.js';
import { skipLine } from '../traces/skips.js';
import { auditSettings, refuseGoldenOnly, type Window, windowOf } from './audit-settings.js';
import { type AuditSource, readAudit } from './audit-source.js';
import { inContext } from './base.js';
import { limitsOf, measuresOf } from './gate-settings.js';
import { selectionOf } from './run.js';

/** Every audit is broken down by these, so they are not looked for among the attributes. */
const OWN_GROUPS = ['model', 'day'];

const NOTHING_READ: AuditSource = { cases: [], traces: 0, examined: 0, skipped: [], notes: [], fingerprint: '' };

/** A cancelled reading gives no traces, so that the run ends in an incomplete report as any cancelled run does. */
async function readTraces(settings: Settings, window: Window, { signal }: RunContext): Promise<AuditSource> {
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
    return await readAudit(options, { signal });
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

/** Trace exports → a sample of their answers → report. Bad settings or input throw an `InputError` before anything is sent. */
export async function audit(given: Settings, context: RunContext): Promise<Report> {
  const settings = auditSettings(given, context.log);
  const { shard, 'group-by': groupBy } = settings;
  const { since, until } = windowOf(settings, Date.now());
  const measures = measuresOf(settings, []);
  const unpriced = unpricedModels([], settings);
  if (unpriced.length > 0) throw new InputError(unpriced);

  const source = await readTraces(settings, { since, until }, context);
  const cases = source.cases.map((each) => linked(each, settings['trace-url']));
  const variants: Variant[] = [{ kind: 'recorded', name: RECORDED }];
  const judged = await judgePlan({ cases, variants, gated: new Set([RECORDED]), measures }, settings, context);

  const scope: Scope = { ...source, since: since?.toISOString() ?? null, until: until?.toISOString() ?? null, groupBy };
  const facts = {
    ...judged,
    notes: [...judged.notes, ...source.notes],
    limits: limitsOf(settings),
    selection: { ...selectionOf(settings), golden: [] },
    repeats: settings.repeats,
    k: settings.k,
    origin: context.origin,
    shard: shard === undefined ? null : shardOf(source, shard),
    cases: cases.map(toReportCase),
  };
  return assembleAudit(inContext(facts, context), scope);
}

/** Decides on the joined `facts` of an audit's shards. */
export function mergeAudits(
  facts: RunData,
  shards: readonly Report[],
  settings: Settings,
  context: RunContext,
): Report {
  refuseGoldenOnly(settings);
  const scope = joinScopes(shards.flatMap(({ audit }) => audit ?? []));
  if (facts.cases.length === 0 && facts.stopped === null) {
    const reasons = scope.skipped.map(skipLine);
    const why = reasons.length > 0 ? reasons : ['Check the export, "since" and "until".'];
    throw new InputError(['merge: no shard had a trace that can be judged.', ...why].join('\n'));
  }
  return assembleAudit(inContext(facts, context), scope);
}
