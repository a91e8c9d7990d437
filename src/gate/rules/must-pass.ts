// The verdict on a team's own rules and on its critical cases. It needs no base, and no fix makes up for them.
import { isCheckable } from '../../judge/rules/by-code.js';
import type { ReportCase } from '../../model/case.js';
import { type CaseRule, isJudged, isProven } from '../../model/case-rule.js';
import type { Fault } from '../../model/fault.js';
import { grouped } from '../../model/grouped.js';
import { describeJudge, JUDGES } from '../../model/judges.js';
import { type Notice, notice } from '../../model/notice.js';
import type { Check } from '../../model/report.js';
import { type CaseResult, isScored } from '../../model/result.js';
import { count, listSome } from '../../text/wording.js';
import { sayStale } from './cases.js';
import { forEachVariant, type Rule, type Subject } from './rule.js';

interface HeldResult {
  goldenCase: ReportCase;
  result: CaseResult;
}

const listHeld = ({ variant, cases }: Subject): HeldResult[] =>
  variant.cases.flatMap((result) => {
    const goldenCase = cases.get(result.id);
    return goldenCase ? { goldenCase, result } : [];
  });

const listRules = (cases: readonly ReportCase[], isWanted: (rule: CaseRule) => boolean): string[] => [
  ...new Set(cases.flatMap(({ rules = [] }) => rules.filter(isWanted).map(({ name }) => name))),
];

/** A waiver answers the judge, so it covers these. */
const faultsOf = ({ goldenCase, result }: HeldResult): Fault[] =>
  isScored(result) && !goldenCase.waive ? (result.faults ?? []) : [];

/** What code found counts in a waived case too, and in an answer that the judge failed on. */
const breaks = (each: HeldResult, rule: string): boolean =>
  each.result.breaches?.some((breach) => breach.rule === rule && isProven(each.goldenCase.rules, breach)) ||
  faultsOf(each).some(({ kind, text, state }) => kind === 'rule' && text === rule && state === 'broken');

const idsWith = (held: readonly HeldResult[], isWanted: (fault: Fault) => boolean): string[] =>
  held.filter((each) => faultsOf(each).some(isWanted)).map(({ result }) => result.id);

/** One check for all the rules, and one more for each rule that is broken. */
function checkRules(held: readonly HeldResult[], { variant: { name } }: Subject): Check[] {
  const rules = listRules(
    held.map(({ goldenCase }) => goldenCase),
    () => true,
  );
  const broken = rules.flatMap((rule): Check[] => {
    const cases = held.filter((each) => breaks(each, rule)).map(({ result }) => result.id);
    const message = `${name} breaks the rule "${rule}" in ${count(cases.length, 'case')}: ${listSome(cases, 3)}.`;
    return cases.length > 0
      ? [{ variant: name, limit: 'rules', measure: `rule:${rule}`, outcome: 'failed', message, cases }]
      : [];
  });
  if (broken.length > 0 || rules.length === 0) return broken;
  return [
    {
      variant: name,
      limit: 'rules',
      outcome: 'passed',
      message: `${name} has no confirmed breach of a rule.`,
      cases: [],
    },
  ];
}

/** `max-error-rate` does not excuse a critical case. */
function checkCritical(held: readonly HeldResult[], { variant: { name } }: Subject): Check[] {
  const critical = held.filter(({ goldenCase }) => goldenCase.critical && !goldenCase.waive);
  const failing = idsWith(critical, ({ kind, state }) => kind !== 'rule' && state === 'broken');
  const errored = critical.flatMap(({ result }) => (isScored(result) ? [] : result.id));
  const check = (outcome: Check['outcome'], verb: string, cases: string[]): Check[] => {
    const results = critical.flatMap(({ result }) => (cases.includes(result.id) ? result : []));
    const message = `${name} ${verb} ${count(cases.length, 'critical case')}: ${listSome(cases, 3)}.${sayStale(results)}`;
    return cases.length > 0 ? [{ variant: name, limit: 'critical', outcome, message, cases }] : [];
  };
  const missed = [...check('failed', 'fails', failing), ...check('incomplete', 'has no verdict for', errored)];
  if (missed.length > 0 || critical.length === 0) return missed;
  const message = `${name} has no confirmed fault in a critical case.`;
  return [{ variant: name, limit: 'critical', outcome: 'passed', message, cases: [] }];
}

function findUnsettled(held: readonly HeldResult[], { variant: { name } }: Subject): Notice[] {
  const isOpen = ({ state, must_pass }: Fault) => state === 'unsettled' && must_pass === true;
  const ids = idsWith(held, isOpen);
  const why = held.flatMap(faultsOf).find(isOpen)?.reason;
  const message = `${name} may break a rule or fail a critical case in ${listSome(ids, 3)}, and that could not be settled. ${why}`;
  return ids.length > 0 ? [notice('incomplete', 'unsettled', message)] : [];
}

/** A `never-source` rule would pass for ever where the passages are not returned, or do not say where they are from. */
function findUnnamedSources(held: readonly HeldResult[], { variant: { name, source } }: Subject): Notice[] {
  const guarded = held.flatMap(({ goldenCase: { rules = [], passages }, result }) =>
    rules
      .filter(({ kind }) => kind === 'never-source' && isScored(result))
      .map((rule) => ({ rule, passages: source.retrieves ? result.passages : passages })),
  );
  const unchecked = [...grouped(guarded, ({ rule }) => rule.name)].flatMap(([rule, answers]) => {
    const checkable = answers.flatMap((each) => each.passages?.map((passage) => isCheckable(each.rule, passage)) ?? []);
    const isBlind = checkable.length > 0 ? !checkable.includes(true) : answers.every(({ passages }) => !passages);
    return isBlind ? rule : [];
  });
  const message = `${name} has no passage that says where it is from, so ${listSome(unchecked, 3)} cannot be checked. Give each answer its passages, each with its file's path as its "id" or "source".`;
  return unchecked.length > 0 ? [notice('incomplete', 'no-sources', message)] : [];
}

export const keepsItsRules = forEachVariant((subject) => {
  const held = listHeld(subject);
  return [checkRules, checkCritical, findUnsettled, findUnnamedSources].flatMap((find): (Check | Notice)[] =>
    find(held, subject),
  );
});

export const canJudgeRules: Rule = ({ judge, cases, variants }) => {
  const unread = JUDGES[judge.kind].usesClaude || !variants.some(({ ran }) => ran) ? [] : listRules(cases, isJudged);
  const message = `Only Claude can judge "never" and "always" rules, so ${describeJudge(judge)} did not check ${listSome(unread, 3)}. Judge with Claude, or remove ${unread.length === 1 ? 'it' : 'them'}.`;
  return unread.length > 0 ? [notice('incomplete', 'unjudged-rules', message)] : [];
};
