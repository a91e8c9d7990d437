// What a change did to the test itself, which a reviewer must see however the answers score.

import { indexCases, type ReportCase, sameTexts } from '../model/case.js';
import type { LimitName, Limits } from '../model/limits.js';
import { describeJudge, type Report } from '../model/report.js';
import type { VariantRun } from '../model/result.js';
import { listSome } from '../text/wording.js';
import { LIMITS, needsBase } from './limits.js';
import { USUAL_CLAIM_DROP } from './worsening.js';

export interface Gate extends Pick<Report, 'limits' | 'k' | 'selection' | 'judge' | 'stand_in' | 'cases'> {
  variants: readonly Pick<VariantRun, 'name' | 'gated' | 'source'>[];
}

interface Edit {
  text: string;
  /** Whether it makes the gate easier to pass. */
  loosens?: boolean;
}

const shown = (value: Limits[LimitName]): string => (value === USUAL_CLAIM_DROP ? 'a third' : String(value ?? 'off'));

function limitEdits({ limits: now }: Gate, { limits: before }: Gate): Edit[] {
  const isMoot = (name: LimitName) => name === 'on-missing-base' && !(needsBase(now) && needsBase(before));
  return LIMITS.filter(({ name }) => now[name] !== before[name] && !isMoot(name)).map(({ name, looser }) => {
    const strictness = (limits: Limits) =>
      looser === 'lower' ? Number(limits[name] ?? 0) : -Number(limits[name] ?? Number.MAX_VALUE);
    return {
      text: `${name} from ${shown(before[name])} to ${shown(now[name])}`,
      loosens: typeof looser === 'object' ? now[name] === looser.value : strictness(now) < strictness(before),
    };
  });
}

function settingEdits(now: Gate, before: Gate): Edit[] {
  const moved = (name: string, from: string, to: string, loosens = false): Edit[] =>
    from === to ? [] : [{ text: `${name} from ${from || 'none'} to ${to || 'none'}`, loosens }];
  const pairs = (fields: Record<string, string> = {}) =>
    Object.entries(fields)
      .map(([field, column]) => `${field}=${column}`)
      .sort()
      .join(', ');
  const [ours, theirs] = [now.selection, before.selection];
  return [
    ...moved(
      'k',
      String(before.k),
      String(now.k),
      now.k > before.k && (now.limits['min-recall'] !== null || now.limits.policy === 'no-worse'),
    ),
    ...moved('golden', theirs.golden.join(', '), ours.golden.join(', ')),
    ...moved('tags', theirs.tags.join(', '), ours.tags.join(', ')),
    // Another mapping can make any column the answer. An older base does not say what its own was.
    ...(theirs.fields ? moved('fields', pairs(theirs.fields), pairs(ours.fields), true) : []),
    ...(now.stand_in || before.stand_in
      ? []
      : moved('the judge', describeJudge(before.judge), describeJudge(now.judge), now.judge.kind === 'offline')),
  ];
}

function variantEdits(now: Gate, before: Gate): Edit[] {
  return before.variants.flatMap(({ name, gated, source }) => {
    const variant = now.variants.find((each) => each.name === name);
    if (!gated) return [];
    if (!variant?.gated) return { text: `${name} is no longer gated`, loosens: true };
    const isFrozen = variant.source.kind === 'recorded' && source.kind !== 'recorded';
    return isFrozen ? { text: `${name} now uses recorded answers`, loosens: true } : [];
  });
}

const differsIn =
  (...keys: (keyof ReportCase)[]) =>
  (now: ReportCase, before: ReportCase) =>
    keys.some((key) => JSON.stringify(now[key]) !== JSON.stringify(before[key]));

const accepts = (each: ReportCase, other: ReportCase): boolean =>
  (each.accept ?? []).some(({ claim }) => !other.accept?.some((known) => known.claim === claim));

type CaseEdit = Edit & { holds(now: ReportCase, before: ReportCase): boolean };

/** A case that no longer expects anything drops out of that measure, however bad its answer. */
function expectationEdits(what: string, ...keys: ('expected_facts' | 'reference' | 'expected_passages')[]): CaseEdit[] {
  const expects = (each: ReportCase) => keys.some((key) => each[key]?.length);
  return [
    { text: `${what} removed`, loosens: true, holds: (now, before) => expects(before) && !expects(now) },
    { text: `${what} edited`, holds: (now, before) => expects(now) && differsIn(...keys)(now, before) },
  ];
}

const CASE_EDITS: readonly CaseEdit[] = [
  { text: 'newly waived', loosens: true, holds: (now, before) => now.waive !== null && before.waive === null },
  { text: 'newly marked unanswerable', loosens: true, holds: (now, before) => !now.answerable && before.answerable },
  { text: 'no longer waived', holds: (now, before) => now.waive === null && before.waive !== null },
  { text: 'newly marked answerable', holds: (now, before) => now.answerable && !before.answerable },
  { text: 'passages edited', holds: (now, before) => !sameTexts(now.passages, before.passages) },
  { text: 'question edited', holds: differsIn('query', 'history', 'vars') },
  ...expectationEdits('expected facts', 'expected_facts', 'reference'),
  ...expectationEdits('expected passages', 'expected_passages'),
  { text: 'tags edited', holds: differsIn('tags') },
  { text: 'acceptances added', holds: accepts },
  { text: 'acceptances removed', holds: (now, before) => accepts(before, now) },
];

function caseEdits(now: Gate, before: Gate): Edit[] {
  const earlier = indexCases(before.cases);
  return CASE_EDITS.flatMap(({ text, loosens, holds }) => {
    // A new case has no earlier self, but what it accepts is new all the same.
    const fresh = (each: ReportCase) => ({ ...each, accept: undefined });
    const ids = now.cases.filter((each) => holds(each, earlier.get(each.id) ?? fresh(each))).map(({ id }) => id);
    return ids.length > 0 ? { text: `${text}: ${listSome(ids)}`, loosens } : [];
  });
}

/** In words: each way in which `now` is easier to pass than `before`, and each other edit. */
export function editsOf(now: Gate, before: Gate): { loosened: string[]; changes: string[] } {
  const edits = [limitEdits, settingEdits, variantEdits, caseEdits].flatMap((find) => find(now, before));
  const texts = (loosening: boolean) =>
    edits.filter(({ loosens = false }) => loosens === loosening).map(({ text }) => text);
  return { loosened: texts(true), changes: texts(false) };
}
