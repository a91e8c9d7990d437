// The verdict on single cases: one broken answer is a regression, and noise is not.
import { type Notice, notice } from '../../model/notice.js';
import type { Check } from '../../model/report.js';
import { type CaseResult, isScored, type ScoredResult } from '../../model/result.js';
import type { State } from '../../model/states.js';
import { count, listSome } from '../../text/wording.js';
import { signFlipP } from '../statistics/sign-flip.js';
import { forEachVariant, type Subject } from './rule.js';

/**
 * Editing a prompt reshuffles an assistant's inventions, so broken cases are weighed against fixed ones. They are
 * clearly more when a fair coin would do so less often than this: 5 against 1 and 11 against 4 are, 5 against 4 is not.
 */
const CLEARLY_MORE = 0.11;

const idsOf = (results: readonly ScoredResult[]): string[] => results.map(({ id }) => id);

/** Leaves out waived cases, and the faults that `keepsItsRules` answers for. */
const inState = ({ variant, cases }: Subject, state: State): ScoredResult[] =>
  variant.cases
    .filter(isScored)
    .filter((result) => result.state === state && !cases.get(result.id)?.waive)
    .filter(({ faults }) => !faults?.some((fault) => fault.state === state && fault.must_pass));

function isClearlyMore(more: number, fewer: number): boolean {
  const signs = [...Array<number>(more).fill(1), ...Array<number>(fewer).fill(-1)];
  return more > fewer && signFlipP(signs) / 2 < CLEARLY_MORE;
}

export const outweighs = (broken: number, fixed: number): boolean =>
  fixed === 0 ? broken > 0 : isClearlyMore(broken, fixed);

/** A sentence to follow a list of these failing cases, if any of them is stale. */
export function sayStale(failing: readonly CaseResult[]): string {
  const stale = failing.filter((result) => isScored(result) && result.stale).length;
  const [all, some] = stale === 1 ? ['It is', '1 of them is'] : ['All are', `${stale} of them are`];
  return stale > 0 ? ` ${stale === failing.length ? all : some} stale: the documents changed.` : '';
}

function weighCases(subject: Subject): Check {
  const [broken, fixed] = [inState(subject, 'broken'), inState(subject, 'fixed')];
  const wrong = broken.filter(({ faults }) =>
    faults?.some(({ state, wrong_fact }) => state === 'broken' && wrong_fact),
  );
  const blocking = outweighs(broken.length, fixed.length) ? broken : wrong;
  const { name } = subject.variant;
  // A stale case's fact is what the documents now say.
  const untrue = wrong.filter(({ stale }) => !stale).length;
  const which = broken.length === 1 ? ' with a wrong fact' : `, ${untrue} with a wrong fact`;
  const fixes = fixed.length > 0 ? `, and fixes ${fixed.length}` : '';
  const breaks = `${name} breaks ${count(broken.length, 'case')}${untrue > 0 ? which : ''}`;
  const passed = broken.length === 0 ? `${name} breaks no case.` : `${breaks}${fixes}, which may be a reshuffle.`;
  return {
    variant: name,
    limit: 'policy',
    measure: 'cases',
    outcome: blocking.length > 0 ? 'failed' : 'passed',
    message: blocking.length > 0 ? `${breaks} (${listSome(idsOf(blocking), 3)})${fixes}.${sayStale(blocking)}` : passed,
    cases: idsOf(blocking),
  };
}

function unsettled(subject: Subject): Notice[] {
  const open = inState(subject, 'unsettled');
  const why = open[0]?.faults?.find(({ state }) => state === 'unsettled')?.reason;
  const message = `${subject.variant.name} may have broken ${count(open.length, 'case')} (${listSome(idsOf(open), 3)}), and that could not be settled. ${why}`;
  return open.length > 0 ? [notice('incomplete', 'unsettled', message)] : [];
}

/** A new fault that may be noise takes the green tick if it kept coming back, or if few others went to balance it. */
function unproven(subject: Subject): Notice[] {
  const open = inState(subject, 'unproven');
  const has = `${subject.variant.name} has a new fault in ${count(open.length, 'case')} (${listSome(idsOf(open), 3)})`;
  if (open.some(({ asked }) => asked)) {
    const fix = 'Run the base branch again, in the action or with --as-base, so that it keeps several.';
    return [
      notice(
        'caution',
        'thin-base',
        `${has} that keeps coming back, but the base has too few answers to prove it new. ${fix}`,
      ),
    ];
  }
  const rid = subject.variant.cases.filter((each) => isScored(each) && each.faults?.some(({ now }) => now.seen === 0));
  const message = `${has}, and loses one in ${rid.length}. Most answers differ from the base's and cannot be asked for again, so that may be noise.`;
  return isClearlyMore(open.length, rid.length) ? [notice('caution', 'more-faults', message)] : [];
}

/** Broken cases that fixes outweigh do not block, but they are confirmed faults, so they take the green tick. */
function outweighed({ outcome, message }: Check, subject: Subject): Notice[] {
  const isOutweighed = outcome === 'passed' && inState(subject, 'broken').length > 0;
  return isOutweighed ? [notice('caution', 'reshuffle', message)] : [];
}

export const breaksNoCase = forEachVariant((subject) => {
  if (!subject.againstBase) return [];
  const check = weighCases(subject);
  return [check, ...outweighed(check, subject), ...unsettled(subject), ...unproven(subject)];
});

/** For a run that the base cannot fail. What it broke is said all the same. */
export const saysWhatBroke = forEachVariant((subject) => {
  const { outcome, message } = weighCases(subject);
  return outcome === 'failed' ? [notice('caution', 'broken', message)] : [];
});
