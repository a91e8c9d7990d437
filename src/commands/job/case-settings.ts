// What the config says of single cases: their acceptances, their rules, and whether they are critical.
import type { Acceptance, ReportCase } from '../../model/case.js';
import { type CaseRule, toCaseRule } from '../../model/case-rule.js';
import { type Notice, notes, notice } from '../../model/notice.js';
import type { Settings } from '../../settings/resolve.js';
import { didYouMean } from '../../text/nearest.js';
import { listSome } from '../../text/wording.js';

type SettledFields = Pick<ReportCase, 'id' | 'tags' | 'accept' | 'rules' | 'critical'>;
type CaseSettings = Pick<Settings, 'accept' | 'rules' | 'critical' | 'tags'>;

/** The key of `accept` that stands for every case. */
export const EVERY_CASE = '*';

const hasAny = ({ tags }: SettledFields, wanted: readonly string[]): boolean =>
  tags.some((tag) => wanted.includes(tag));

/** A case's own rule never takes the place of the config's of the same name. */
function joinRules(shared: readonly CaseRule[], own: readonly CaseRule[] = []): CaseRule[] {
  const isTaken = (name: string) => shared.some((rule) => rule.name === name);
  return [
    ...shared,
    ...own.map((rule) => (isTaken(rule.name) ? { ...rule, name: `${rule.name} (the case's)` } : rule)),
  ];
}

/** Gives each case what the config holds for it. Acceptances come from the config alone. */
export function withCaseSettings<Each extends SettledFields>(cases: readonly Each[], settings: CaseSettings): Each[] {
  const accepted = new Map(Object.entries(settings.accept ?? {}));
  const everywhere = (accepted.get(EVERY_CASE) ?? []).map((each): Acceptance => ({ ...each, everywhere: true }));
  accepted.delete(EVERY_CASE);
  const configured = settings.rules.map((written) => ({ rule: toCaseRule(written), tags: written.tags ?? [] }));
  return cases.map((each) => {
    const accept = [...(accepted.get(each.id) ?? []), ...everywhere];
    const shared = configured.flatMap(({ rule, tags }) => (tags.length === 0 || hasAny(each, tags) ? rule : []));
    const rules = joinRules(shared, each.rules);
    return {
      ...each,
      ...((accept.length > 0 || each.accept) && { accept: accept.length > 0 ? accept : undefined }),
      ...(rules.length > 0 && { rules }),
      ...(hasAny(each, settings.critical) && { critical: true }),
    };
  });
}

/** What the config says of cases that do not exist. A rule or a critical tag that guards nothing takes the green tick. */
export function listUnusedSettings(cases: readonly SettledFields[], settings: CaseSettings): Notice[] {
  const isSelection = settings.tags.length > 0;
  const ids = new Set(cases.map(({ id }) => id));
  const unknown = Object.entries(settings.accept ?? {}).flatMap(([id, list]) =>
    id === EVERY_CASE || ids.has(id) || list.length === 0 ? [] : id,
  );
  const among = isSelection ? ' among those that "tags" selects' : '';
  const known = new Set(cases.flatMap(({ tags }) => tags));
  const wanted = new Set([...settings.critical, ...settings.rules.flatMap(({ tags = [] }) => tags)]);
  const unusedTags = isSelection ? [] : [...wanted].filter((tag) => !known.has(tag));
  return [
    ...notes(
      'unknown-acceptance',
      unknown.length > 0
        ? [`accept names no case${among}: ${listSome(unknown)}.${didYouMean(unknown[0] ?? '', ids)}`]
        : [],
    ),
    ...unusedTags.map((tag) =>
      notice(
        'caution',
        'unknown-tag',
        `"rules" or "critical" names the tag "${tag}", which no case has.${didYouMean(tag, known)}`,
      ),
    ),
  ];
}
