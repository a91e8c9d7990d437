import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { JUDGES } from '../../model/judges.js';
import type { Settings } from '../../settings/resolve.js';
import { type SettingName, settingsSchema, TOPICS } from '../../settings/schema.js';
import { isMoving, parseMoment } from '../../settings/topics/audit.js';
import { InputError } from '../../text/input-error.js';
import type { Log } from '../../text/log.js';
import { EVERY_CASE } from './case-settings.js';

/** These need a system to ask, a base with the same questions, or what only a golden case states. */
export const GOLDEN_ONLY: readonly SettingName[] = [
  ...TOPICS.Cases.filter((name) => name !== 'fields'),
  ...TOPICS.Answers,
  'accept',
  'critical',
  'gate-variants',
  'base-report',
  'as-base',
  'on-missing-base',
  'max-regression',
  'max-newly-flawed',
  'max-claim-drop',
  'max-latency',
  'min-recall',
  'min-completeness',
  'refusals',
];

/** An audit has these too, but a golden set's config means them for its own columns and its answerable questions. */
const MEANT_FOR_GOLDEN: readonly SettingName[] = ['fields', 'measures', 'max-refusal-rate'];

const isGoldenConfig = ({ configured, given, cwd }: Settings): boolean =>
  configured.has('golden') || (!given.has('config') && existsSync(resolve(cwd, 'golden')));

const acceptsOnlyEverywhere = ({ accept = {} }: Settings): boolean => Object.keys(accept).join() === EVERY_CASE;

/** An input or a flag that cannot hold is refused, since its author counts on it. */
export function refuseGoldenOnly(settings: Settings): void {
  const holdsAnyway = (name: SettingName) =>
    (name === 'accept' && acceptsOnlyEverywhere(settings)) ||
    settings[name] === null ||
    settings[name] === (name === 'refusals' ? 'exclude' : 'off');
  const problems = GOLDEN_ONLY.filter((name) => settings.given.has(name) && !holdsAnyway(name)).map(
    (name) => `${name} is for the golden set, and does not apply to an audit. Remove it.`,
  );
  if (problems.length > 0) throw new InputError(problems);
}

/** The settings as an audit takes them, so that one config can serve both the gate and the audit. */
export function auditSettings(settings: Settings, log: Log): Settings {
  if (settings.merge.length > 0)
    throw new InputError("audit and merge cannot both be set. To merge an audit's shards, set only merge.");
  refuseGoldenOnly(settings);
  const { given, configured } = settings;
  const shared = isGoldenConfig(settings) ? MEANT_FOR_GOLDEN.filter((name) => !given.has(name)) : [];
  const leftOut = [...GOLDEN_ONLY, ...shared];
  const isTold = (name: SettingName) => name !== 'golden' && !(name === 'accept' && acceptsOnlyEverywhere(settings));
  const told = leftOut.filter((name) => configured.has(name) && isTold(name));
  if (told.length > 0) log.info(`The audit leaves out what the config sets for the golden set: ${told.join(', ')}.`);

  const defaults = Object.fromEntries(leftOut.map((name) => [name, settingsSchema.shape[name].parse(undefined)]));
  const audited: Settings = {
    ...settings,
    ...defaults,
    configured: new Set([...configured].filter((name) => !leftOut.includes(name))),
    'base-report': 'off',
    accept: { [EVERY_CASE]: settings.accept?.[EVERY_CASE] ?? [] },
    // Nobody knows whether a user's question was answerable, so a refusal must not lower the score.
    refusals: 'exclude',
  };
  const takesSeverity =
    JUDGES[audited.judge].usesClaude && !given.has('measures') && !audited.configured.has('measures');
  return takesSeverity ? { ...audited, measures: ['severity'] } : audited;
}

/** From `since` up to but not including `until`. */
export interface Window {
  since: Date | undefined;
  until: Date | undefined;
}

export function windowOf(settings: Settings, now: number): Window {
  const moving = [settings.since, settings.until].find((written) => written !== undefined && isMoving(written));
  if (moving && settings.shard !== undefined) {
    throw new InputError(
      `"${moving}" is another time in each shard's job, so the shards could not be merged. Give since and until as dates or times, or as yesterday and today.`,
    );
  }
  const [since, until] = [settings.since, settings.until].map((written) =>
    written === undefined ? undefined : new Date(parseMoment(written, now)),
  );
  if (since && until && since >= until) {
    throw new InputError(
      `since (${since.toISOString()}) is not before until (${until.toISOString()}), so the window is empty. ` +
        'The window stops short of until: for one day, set until to the day after.',
    );
  }
  return { since, until };
}
