import type { Audit, Counts, Estimate } from '../model/audit.js';
import { evidenceOf, type ReportCase } from '../model/case.js';
import { mean } from '../model/figures.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored, type ScoredResult } from '../model/result.js';
import { excerpt } from '../text/wording.js';
import { wilsonInterval } from './statistics/wilson.js';

const MOST_PASSAGES = 10;

/** The group of the answers whose trace lacks the attribute. */
export const NO_VALUE = '(none)';

/** What reading the traces found, before anything was judged. */
export type Scope = Pick<Audit, 'traces' | 'examined' | 'since' | 'until' | 'skipped'> & { groupBy: readonly string[] };

interface Answer {
  traced: ReportCase;
  isFlawed: boolean;
}

export const countsOf = ({ measures }: Pick<Report, 'measures'>): Counts => (measures?.severity ? 'serious' : 'any');

/** Seriously flawed where severity was measured. With repeats, a case is what at least half of them are. */
export const countsAsFlawed = ({ samples }: ScoredResult): boolean =>
  mean(samples.map(({ flawed, serious }) => Number(serious ?? flawed))) >= 0.5;

export const estimateOf = (flawed: number, answers: number): Estimate => ({
  answers,
  flawed,
  rate: flawed / answers,
  interval: wilsonInterval(flawed, answers),
});

/** Counts the answers, and the flawed ones, under each of their keys. */
function tally(answers: readonly Answer[], keysOf: (traced: ReportCase) => Iterable<string>): [string, Estimate][] {
  const counts = new Map<string, { flawed: number; all: number }>();
  for (const { traced, isFlawed } of answers) {
    for (const key of keysOf(traced)) {
      const { flawed, all } = counts.get(key) ?? { flawed: 0, all: 0 };
      counts.set(key, { flawed: flawed + Number(isFlawed), all: all + 1 });
    }
  }
  return [...counts].map(([key, { flawed, all }]) => [key, estimateOf(flawed, all)]);
}

type Order = (a: [string, Estimate], b: [string, Estimate]) => number;
const byKey: Order = ([a], [b]) => (a < b ? -1 : 1);
/** By the interval's lower end, so that one flawed answer of one does not head the list. */
const worstFirst: Order = (a, b) => b[1].interval[0] - a[1].interval[0] || b[1].answers - a[1].answers || byKey(a, b);
const mostFlawedFirst: Order = (a, b) => b[1].flawed - a[1].flawed || worstFirst(a, b);

function breakdowns(answers: readonly Answer[], groupBy: readonly string[]): Audit['breakdowns'] {
  const groupOf = ({ trace }: ReportCase, by: string) => {
    if (by === 'model') return trace?.model;
    if (by === 'day') return trace?.time?.slice(0, 10);
    return trace?.attributes && Object.hasOwn(trace.attributes, by) ? trace.attributes[by] : undefined;
  };
  return [...new Set(['model', 'day', ...groupBy])].map((by) => ({
    by,
    groups: tally(answers, (traced) => [groupOf(traced, by) || NO_VALUE])
      .sort(by === 'day' ? byKey : worstFirst)
      .map(([value, estimate]) => ({ value, ...estimate })),
  }));
}

/** A passage is known by its text, since in many traces its id is only its place in the list. */
function passagesBehind(answers: readonly Answer[]): Audit['passages'] {
  const suspects = new Map(
    answers.flatMap(({ traced, isFlawed }) => (isFlawed ? evidenceOf(traced).map(({ id, text }) => [text, id]) : [])),
  );
  const textsOf = (traced: ReportCase) =>
    new Set(evidenceOf(traced).flatMap(({ text }) => (suspects.has(text) ? text : [])));
  return tally(answers, textsOf)
    .sort(mostFlawedFirst)
    .slice(0, MOST_PASSAGES)
    .map(([text, { flawed, answers: all }]) => ({
      id: suspects.get(text) ?? '',
      excerpt: excerpt(text, 200),
      flawed,
      answers: all,
    }));
}

/** The estimate and its breakdowns. `results` are in the order of `cases`. */
export function summariseAudit(
  { groupBy, traces, examined, since, until, skipped }: Scope,
  cases: readonly ReportCase[],
  results: readonly CaseResult[],
  counts: Counts,
): Audit {
  const answers = results.flatMap((result, index): Answer[] =>
    isScored(result) ? [{ traced: cases[index] as ReportCase, isFlawed: countsAsFlawed(result) }] : [],
  );
  const flawed = answers.filter(({ isFlawed }) => isFlawed).length;
  return {
    traces,
    examined,
    judged: answers.length,
    since,
    until,
    counts,
    estimate: answers.length > 0 ? estimateOf(flawed, answers.length) : null,
    refused: results.filter(({ status }) => status === 'refused').length,
    skipped,
    breakdowns: breakdowns(answers, groupBy),
    passages: passagesBehind(answers),
  };
}
