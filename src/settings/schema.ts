import * as z from 'zod';
import { infos, type SettingInfo, type Source } from './setting.js';
import { answersSettings, programSettings } from './topics/answers.js';
import { auditSettings, trendSettings } from './topics/audit.js';
import { casesSettings } from './topics/cases.js';
import { claudeSettings } from './topics/claude.js';
import { gateSettings } from './topics/gate.js';
import { githubSettings } from './topics/github.js';
import { judgingSettings } from './topics/judging.js';
import { runSettings } from './topics/run.js';

export const settingsSchema = z.object({
  ...casesSettings,
  ...answersSettings,
  ...judgingSettings,
  ...gateSettings,
  ...claudeSettings,
  ...auditSettings,
  ...runSettings,
  ...trendSettings,
  ...githubSettings,
});

export type SettingName = keyof typeof settingsSchema.shape;
export type SettingValues = z.output<typeof programSchema>;

const programSchema = settingsSchema.extend(programSettings);

export const schemaOf = (name: SettingName, source: Source): z.ZodType =>
  (source === 'library' ? programSchema : settingsSchema).shape[name];

export const SETTING_NAMES = Object.keys(settingsSchema.shape) as SettingName[];

const namesIn = (...topics: object[]) => topics.flatMap((topic) => Object.keys(topic) as SettingName[]);

/** The settings by what they are about, which is how commands choose their flags and how `--help` groups them. */
export const TOPICS = {
  Cases: namesIn(casesSettings),
  Traces: namesIn(auditSettings),
  Answers: namesIn(answersSettings),
  Judging: namesIn(judgingSettings),
  Limits: namesIn(gateSettings),
  Claude: namesIn(claudeSettings),
  Run: namesIn(runSettings, trendSettings),
  GitHub: namesIn(githubSettings),
};

export const isSettingName = (name: string): name is SettingName => Object.hasOwn(settingsSchema.shape, name);

export const infoOf = (name: SettingName): SettingInfo => infos.get(settingsSchema.shape[name]) as SettingInfo;

export const settingsFor = (source: Source): SettingName[] =>
  SETTING_NAMES.filter((name) => infoOf(name).sources?.includes(source) ?? true);

/** The default as `--help`, `action.yml` and the reference show it; empty when there is none. */
export function defaultText(name: SettingName): string {
  return infoOf(name).fallback ?? String(settingsSchema.shape[name].parse(undefined) ?? '');
}
