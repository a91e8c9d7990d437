// What a change did to the test itself, which a reviewer must see however the answers score.

import { splitSentences } from '../judge/sentences.js';
import { type Acceptance, type ReportCase, sameTexts } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import { describeJudge, JUDGES } from '../model/judges.js';
import type { LimitName, Limits } from '../model/limits.js';
import { MEASURE_NAMES } from '../model/marks.js';
import type { Report } from '../model/report.js';
import type { RetrievedPassage, VariantRun } from '../model/result.js';
import { excerpt, listSome } from '../text/wording.js';
import { startsToEcho } from './echoes.js';
import { policyOf } from './policies.js';
import { ruleEdits } from './rule-edits.js';
import { LIMITS, LIMITS_IN_ORDER, needsBase } from './rules/limits.js';
import { followsSource } from './source-edits.js';
import { USUAL_CLAIM_DROP } from './worsening.js';

interface GateRun
  extends Pick<Report, 'limits' | 'k' | 'repeats' | 'selection' | 'judge' | 'measures' | 'stand_in' | 'cases'> {
  variants: readonly VariantRun[];
}

interface Edit {
  text: string;
  /** Whether it makes the gate easier to pass. */
  loosens?: boolean;
}

const shown = (value: Limits[LimitName]): string => (value === USUAL_CLAIM_DROP ? 'a third' : String(value ?? 'off'));

function limitEdits({ limits: now }: GateRun, { limits: before }: GateRun): Edit[] {
  const isUsualDrop = (limits: Limits) =>
    limits['max-claim-drop'] === (policyOf(limits).defaults['max-claim-drop'] ?? null);
  const countsFlaws = (limits: Limits) =>
    limits['max-hallucination-rate'] !== null || limits['max-newly-flawed'] !== null;
  // What only follows from another edit is not listed.
  const isMoot = (name: LimitName) =>
    (name === 'on-missing-base' && !(needsBase(now) && needsBase(before))) ||
    (name === 'flaws' && now.flaws === 'serious' && !countsFlaws(before)) ||
    (name === 'max-claim-drop' && isUsualDrop(now) && isUsualDrop(before));
  return LIMITS_IN_ORDER.filter((name) => now[name] !== before[name] && !isMoot(name)).map((name) => {
    const { looser } = LIMITS[name];
    const strictness = (limits: Limits) =>
      looser === 'lower' ? Number(limits[name] ?? 0) : -Number(limits[name] ?? Number.MAX_VALUE);
    return {
      text: `${name} from ${shown(before[name])} to ${shown(now[name])}`,
      loosens: typeof looser === 'object' ? now[name] === looser.value : strictness(now) < strictness(before),
    };
  });
}

const moved = (name: string, from: string, to: string, loosens = false): Edit[] =>
  from === to ? [] : [{ text: `${name} from ${from || 'none'} to ${to || 'none'}`, loosens }];

function settingEdits(now: GateRun, before: GateRun): Edit[] {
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
      now.k > before.k && (now.limits['min-recall'] !== null || policyOf(now.limits).failsWhenWorse),
    ),
    ...moved('golden', theirs.golden.join(', '), ours.golden.join(', ')),
    ...moved('tags', theirs.tags.join(', '), ours.tags.join(', ')),
    // Another mapping can make any column the answer. An older base does not say what its own was.
    ...(theirs.fields ? moved('fields', pairs(theirs.fields), pairs(ours.fields), true) : []),
    ...moved('repeats', String(before.repeats), String(now.repeats)),
  ];
}

function judgeEdits(now: GateRun, before: GateRun): Edit[] {
  // A judge that stood in for want of a key was nobody's choice.
  if (now.stand_in || before.stand_in) return [];
  const judge = moved(
    'the judge',
    describeJudge(before.judge),
    describeJudge(now.judge),
    JUDGES[now.judge.kind].caveat !== undefined,
  );
  // Another judge or policy brings its own measures, and is listed already.
  if (judge.length > 0 || policyOf(now.limits) !== policyOf(before.limits)) return judge;
  const [ours, theirs] = [now, before].map(({ measures = {} }) => Object.values(measures)[0]?.model);
  const dropped = MEASURE_NAMES.filter((name) => before.measures?.[name] && !now.measures?.[name]);
  return [
    ...(ours && theirs ? moved('review-model', theirs, ours) : []),
    ...(dropped.length > 0 ? [{ text: `no longer measured: ${dropped.join(', ')}`, loosens: true }] : []),
  ];
}

function variantEdits(now: GateRun, before: GateRun): Edit[] {
  return before.variants.flatMap((earlier) => {
    const { name, gated, source } = earlier;
    const variant = now.variants.find((each) => each.name === name);
    const loosening = (what: string) => ({ text: `${name} ${what}`, loosens: true });
    if (!gated) return [];
    if (!variant?.gated) return loosening('is no longer gated');
    if (variant.source.kind === 'recorded' && source.kind !== 'recorded') return loosening('now uses recorded answers');
    const echoes = startsToEcho([variant, now.cases], [earlier, before.cases]);
    return echoes ? loosening('now has its own answers among its passages') : [];
  });
}

const differsIn =
  (...keys: (keyof ReportCase)[]) =>
  (now: ReportCase, before: ReportCase) =>
    keys.some((key) => JSON.stringify(now[key]) !== JSON.stringify(before[key]));

const acceptedOnlyIn = ({ accept = [] }: ReportCase, other: ReportCase | undefined): Acceptance[] =>
  accept.filter(({ claim }) => !other?.accept?.some((known) => known.claim === claim));

/** `follows` tells whether an expectation was reworded as the sentence that it came from was. */
type CaseEdit = Edit & {
  holds(now: ReportCase, before: ReportCase, follows: (earlier: string, now: string) => boolean): boolean;
};

/** Whether `some` has an entry that `others` lacks. */
const hasOther = (some: readonly string[] = [], others: readonly string[] = []): boolean =>
  some.some((entry) => !others.includes(entry));

const factsOf = ({ expected_facts, reference }: ReportCase): readonly string[] =>
  expected_facts?.length ? expected_facts : splitSentences(reference ?? '').map(({ text }) => text);

/**
 * The base is held to today's expectations, so ones that were fitted to today's answers hide any loss.
 * `isEasier` tells whether an answer could meet the new list and miss the old.
 */
function expectationEdits(
  what: string,
  of: (each: ReportCase) => readonly string[],
  isEasier: (now: readonly string[], before: readonly string[]) => boolean,
): CaseEdit[] {
  function classify(now: readonly string[], before: readonly string[], follows: Parameters<CaseEdit['holds']>[2]) {
    if (!hasOther(now, before) && !hasOther(before, now)) return undefined;
    if (before.length === 0) return 'added';
    if (now.length === 0) return 'removed';
    const upToDate = before.map((earlier) =>
      now.includes(earlier)
        ? earlier
        : (now.find((each) => !before.includes(each) && follows(earlier, each)) ?? earlier),
    );
    if (isEasier(now, upToDate)) return 'edited';
    return hasOther(upToDate, before) ? 'updated to follow their source' : 'tightened';
  }
  return (['removed', 'edited', 'added', 'tightened', 'updated to follow their source'] as const).map((kind) => ({
    text: `${what} ${kind}`,
    loosens: kind === 'removed' || kind === 'edited',
    holds: (now, before, follows) => classify(of(now), of(before), follows) === kind,
  }));
}

const CASE_EDITS: readonly CaseEdit[] = [
  { text: 'newly waived', loosens: true, holds: (now, before) => now.waive !== null && before.waive === null },
  { text: 'newly marked unanswerable', loosens: true, holds: (now, before) => !now.answerable && before.answerable },
  {
    text: 'newly marked a known fault',
    loosens: true,
    holds: (now, before) => Boolean(now.known_fault) && !before.known_fault,
  },
  { text: 'no longer critical', loosens: true, holds: (now, before) => Boolean(before.critical) && !now.critical },
  { text: 'no longer waived', holds: (now, before) => now.waive === null && before.waive !== null },
  { text: 'newly marked answerable', holds: (now, before) => now.answerable && !before.answerable },
  { text: 'passages edited', holds: (now, before) => !sameTexts(now.passages, before.passages) },
  { text: 'question edited', holds: differsIn('query', 'history', 'vars') },
  // An answer must state every expected fact, and retrieval may find any one of the expected passages.
  ...expectationEdits('expected facts', factsOf, (now, before) => hasOther(before, now)),
  ...expectationEdits('expected passages', (each) => each.expected_passages, hasOther),
  { text: 'tags edited', holds: differsIn('tags') },
  { text: 'acceptances removed', holds: (now, before) => acceptedOnlyIn(before, now).length > 0 },
];

/** What the first gated variant that retrieves found for each case. */
function retrievedById({ variants }: GateRun): Map<string, RetrievedPassage[] | undefined> {
  const variant = variants.find(({ gated, source }) => gated && source.retrieves);
  return new Map(variant?.cases.map(({ id, passages }) => [id, passages]));
}

function caseEdits(now: GateRun, before: GateRun): Edit[] {
  const earlier = indexById(before.cases);
  const [ours, theirs] = [retrievedById(now), retrievedById(before)];
  const followsIn = (each: ReportCase, was: ReportCase) => (from: string, to: string) =>
    followsSource(from, to, {
      question: each.query,
      before: theirs.get(each.id) ?? was.passages,
      now: ours.get(each.id) ?? each.passages,
    });
  return CASE_EDITS.flatMap(({ text, loosens, holds }) => {
    const ids = now.cases.flatMap((each) => {
      const was = earlier.get(each.id);
      return was && holds(each, was, followsIn(each, was)) ? each.id : [];
    });
    return ids.length > 0 ? { text: `${text}: ${listSome(ids)}`, loosens } : [];
  });
}

/** An accepted claim is flagged nowhere else, so it is quoted. That goes for a new case's too. */
function newAcceptances(now: GateRun, before: GateRun): Edit[] {
  const earlier = indexById(before.cases);
  const added = now.cases.flatMap((each) =>
    acceptedOnlyIn(each, earlier.get(each.id)).map(
      ({ claim, reason, everywhere }) =>
        `${everywhere ? 'every case' : each.id} “${excerpt(claim, 120)}” (${excerpt(reason, 80)})`,
    ),
  );
  return added.length > 0 ? [{ text: `acceptances added: ${listSome([...new Set(added)], 3)}` }] : [];
}

/** In words: each way in which `now` is easier to pass than `before`, and each other edit. */
export function editsOf(now: GateRun, before: GateRun): { loosened: string[]; changes: string[] } {
  const edits = [limitEdits, settingEdits, judgeEdits, variantEdits, ruleEdits, caseEdits, newAcceptances].flatMap(
    (find): Edit[] => find(now, before),
  );
  const texts = (loosening: boolean) =>
    edits.filter(({ loosens = false }) => loosens === loosening).map(({ text }) => text);
  return { loosened: texts(true), changes: texts(false) };
}
