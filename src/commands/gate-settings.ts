// What the settings ask of the gate: its limits, its measures and its acceptances.
import { PriceList } from '../claude/models.js';
import { measuresForLimits } from '../gate/metrics.js';
import { USUAL_CLAIM_DROP } from '../gate/worsening.js';
import { hasFacts, type ReportCase } from '../model/case.js';
import { type Limits, limitsSchema } from '../model/limits.js';
import { MEASURE_NAMES, type MeasureName } from '../model/marks.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { didYouMean } from '../text/nearest.js';
import { listSome } from '../text/wording.js';

/** The limits, with what `policy: no-worse` implies for those that nobody wrote. */
export function limitsOf(settings: Settings): Limits {
  const limits = limitsSchema.parse(settings);
  if (limits.policy !== 'no-worse') return limits;
  const isWritten = (name: keyof Limits) => settings.given.has(name) || settings.configured.has(name);
  return {
    ...limits,
    ...(!isWritten('max-claim-drop') && { 'max-claim-drop': USUAL_CLAIM_DROP }),
    ...(!isWritten('on-missing-base') && { 'on-missing-base': 'warn' }),
  };
}

/** Those that are listed, those that a limit needs, and under `policy: no-worse` all that the cases allow. */
export function measuresOf(settings: Settings, cases: readonly Parameters<typeof hasFacts>[0][]): MeasureName[] {
  const isAllowed = (name: MeasureName) => name !== 'completeness' || cases.some(hasFacts);
  // A config's list was written for its own golden set, and must not refuse another.
  const isOtherSet = settings.given.has('golden') && !settings.given.has('measures');
  const listed = isOtherSet ? settings.measures.filter(isAllowed) : settings.measures;
  const asked = [...listed, ...measuresForLimits(limitsOf(settings))];
  if (asked.includes('completeness') && !isAllowed('completeness')) {
    const setting = settings['min-completeness'] === null ? 'measures has completeness' : 'min-completeness is set';
    throw new InputError(
      `${setting}, but no answerable case has expected_facts or a reference. Add them, or remove it.`,
    );
  }
  const measures = MEASURE_NAMES.filter(
    (name) => asked.includes(name) || (settings.policy === 'no-worse' && isAllowed(name)),
  );

  const { 'review-model': model, judge, prices } = settings;
  const isPaid = measures.length > 0 && judge === 'claude' && settings['max-cost'] !== null;
  if (isPaid && model !== undefined && !new PriceList(prices).knows(model)) {
    throw new InputError(
      `max-cost is set, but ${model} has no known price. Add it, as in prices: {${model}: {input: 3, output: 15}}.`,
    );
  }
  return measures;
}

/** Gives each case what `accept` holds for it, and nothing else. An id that names no case gets a note. */
export function withAccepted<Each extends Pick<ReportCase, 'id' | 'accept'>>(
  cases: readonly Each[],
  { accept = {}, tags }: Settings,
): { cases: Each[]; notes: string[] } {
  const accepted = new Map(Object.entries(accept).filter(([, list]) => list.length > 0));
  const ids = new Set(cases.map(({ id }) => id));
  const unknown = [...accepted.keys()].filter((id) => !ids.has(id));
  const among = tags.length > 0 ? ' among those that "tags" selects' : '';
  return {
    cases: cases.map((each) =>
      accepted.has(each.id) || each.accept ? { ...each, accept: accepted.get(each.id) } : each,
    ),
    notes:
      unknown.length > 0
        ? [`accept names no case${among}: ${listSome(unknown)}.${didYouMean(unknown[0] ?? '', ids)}`]
        : [],
  };
}
