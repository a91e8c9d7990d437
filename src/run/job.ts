import type { AccessSettings } from '../claude/access.js';
import type { Usage } from '../claude/usage.js';
import type { JudgeChoice } from '../judge/judge.js';
import type { MeasureName } from '../model/marks.js';
import type { Endpoint } from '../settings/sources.js';
import type { Redact } from '../text/secrets.js';

/**
 * What to do when Claude is needed and there is no key. `collect` gets the answers, for a run that has the key to
 * judge. With `triesCache`, a run that the cache covers needs none.
 */
export type WithoutKey = 'fail' | 'collect' | 'skip' | { standIn: JudgeChoice; triesCache: boolean };

/** How to get answers and judge them. It is made once from the settings, and the stages read nothing else. */
export interface Job {
  judge: JudgeChoice;
  measures: readonly MeasureName[];
  withoutKey: WithoutKey;
  /** Whether Claude judges or answers in it. */
  needsKey: boolean;
  claude: AccessSettings;
  /** What earlier jobs spent on the same report, as shards do before their merge. */
  spent?: Usage;
  repeats: number;
  k: number;
  /** Defaults for the cases' own. */
  vars?: Readonly<Record<string, unknown>>;
  retriever?: Endpoint;
  /** `redact` is for logs and errors. `redactContent` is for answers, where a password such as "postgres" may be a word. */
  redact: Redact;
  redactContent: Redact;
}
