// What the settings ask of the gate: its limits, its rules and its measures.
import type { Gate } from '../../gate/decide.js';
import { measuresForLimits } from '../../gate/metrics.js';
import { policyOf } from '../../gate/policies.js';
import { auditRules, DRY_RUN_RULES, goldenSetRules, shardRules } from '../../gate/rules/sets.js';
import { hasFacts } from '../../model/case.js';
import { JUDGES } from '../../model/judges.js';
import { type LimitName, type Limits, limitsSchema } from '../../model/limits.js';
import { MARK_NAMES, MARKS, MEASURE_NAMES, type MeasureName } from '../../model/marks.js';
import type { RunContext } from '../../run/context.js';
import type { Settings } from '../../settings/resolve.js';
import { parseShard } from '../../settings/topics/run.js';
import { InputError } from '../../text/input-error.js';
import { unpricedModels } from './job.js';

/** Lays what the policy and `warn-only` imply under the limits that someone wrote. */
export function withPolicyDefaults(limits: Limits, isWritten: (name: LimitName) => boolean): Limits {
  const defaults = { ...policyOf(limits).defaults, ...(limits['warn-only'] && { 'on-missing-base': 'warn' }) };
  const implied = Object.entries(defaults).filter(([name]) => !isWritten(name as LimitName));
  return { ...limits, ...Object.fromEntries(implied) };
}

export const limitsOf = (settings: Settings): Limits =>
  withPolicyDefaults(limitsSchema.parse(settings), (name) => settings.given.has(name) || settings.configured.has(name));

/** Picks the rules. A dry run and a shard have their own, whatever they are a part of. */
export function gateOf(
  kind: 'golden' | 'audit',
  limits: Limits,
  { shard, 'dry-run': isDryRun, 'as-base': isBase }: Pick<Settings, 'shard' | 'dry-run' | 'as-base'>,
  { override }: Pick<RunContext, 'override'>,
): Gate {
  if (isDryRun) return { rules: DRY_RUN_RULES };
  if (shard !== undefined) return { rules: shardRules(parseShard(shard)) };
  return { rules: kind === 'audit' ? auditRules(limits) : goldenSetRules(limits, { isBase }), override };
}

/** Those that are listed, those that a limit needs, and under `policy: no-worse` all that the cases allow. */
export function measuresOf(settings: Settings, cases: readonly Parameters<typeof hasFacts>[0][]): MeasureName[] {
  const isAllowed = (name: MeasureName) => name === 'severity' || !MARKS[name].needsFacts || cases.some(hasFacts);
  // A config's list was written for its own golden set, and must not refuse another.
  const isOtherSet = settings.given.has('golden') && !settings.given.has('measures');
  const listed = isOtherSet ? settings.measures.filter(isAllowed) : settings.measures;
  const isWritten = (name: LimitName) => settings.given.has(name) || settings.configured.has(name);
  const forFlaws = isWritten('flaws') && settings.flaws === 'serious' ? ['severity'] : [];
  const asked = [...listed, ...forFlaws, ...measuresForLimits(limitsOf(settings))];
  // The default policy gives way to a list that someone wrote, and to an audit's own default.
  const isUnlisted =
    !settings.given.has('measures') && !settings.configured.has('measures') && settings.audit.length === 0;
  const takesAll = policyOf(settings).failsWhenWorse && (isUnlisted || isWritten('policy'));
  const impossible = MARK_NAMES.find((name) => asked.includes(name) && !isAllowed(name));
  if (impossible) {
    const { limit } = MARKS[impossible];
    const setting = settings[limit] === null ? `measures has ${impossible}` : `${limit} is set`;
    throw new InputError(
      `${setting}, but no answerable case has expected_facts or a reference. Add them, or remove it.`,
    );
  }
  const measures = MEASURE_NAMES.filter((name) => asked.includes(name) || (takesAll && isAllowed(name)));

  const model = settings['review-model'];
  const isPaid = measures.length > 0 && JUDGES[settings.judge].usesClaude;
  const unpriced = isPaid && model !== undefined ? unpricedModels([model], settings) : [];
  if (unpriced.length > 0) throw new InputError(unpriced);
  return measures;
}
