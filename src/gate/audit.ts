import type { Audit, Estimate } from '../model/audit.js';
import { evidenceOf, type ReportCase } from '../model/case.js';
import { isFlawed, isScored } from '../model/result.js';
import { excerpt } from '../text/wording.js';
import type { RunData } from './assemble.js';
import { wilsonInterval } from './statistics/wilson.js';

const MOST_PASSAGES = 10;

/** The group of the answers whose trace lacks the attribute. */
export const NO_VALUE = '(none)';

/** What reading the traces found, before anything was judged. */
export type Scope = Pick<Audit, 'traces' | 'examined' | 'since' | 'until' | 'skipped'> & { groupBy: readonly string[] };

interface AuditedAnswer {
  traced: ReportCase;
  isFlawed: boolean;
}

export const estimateOf = (flawed: number, answers: number): Estimate => ({
  answers,
  flawed,
  rate: flawed / answers,
  interval: wilsonInterval(flawed, answers),
});

/** Counts the answers, and the flawed ones, under each of their keys. */
function tally(
  answers: readonly AuditedAnswer[],
  keysOf: (traced: ReportCase) => Iterable<string>,
): [string, Estimate][] {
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

function breakdowns(answers: readonly AuditedAnswer[], groupBy: readonly string[]): Audit['breakdowns'] {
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
function passagesBehind(answers: readonly AuditedAnswer[]): Audit['passages'] {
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

/** The estimate and its breakdowns. A flaw counts if it is serious, or if its severity was not taken. */
export function summariseAudit({ cases, runs, measures }: RunData, scope: Scope): Audit {
  const { groupBy, traces, examined, since, until, skipped } = scope;
  const results = runs[0]?.cases ?? [];
  const answers = results.flatMap((result, index): AuditedAnswer[] =>
    isScored(result) ? [{ traced: cases[index] as ReportCase, isFlawed: isFlawed(result, 'serious') }] : [],
  );
  const flawed = answers.filter(({ isFlawed }) => isFlawed).length;
  return {
    traces,
    examined,
    judged: answers.length,
    since,
    until,
    counts: measures?.severity ? 'serious' : 'any',
    estimate: answers.length > 0 ? estimateOf(flawed, answers.length) : null,
    refused: results.filter(({ status }) => status === 'refused').length,
    skipped,
    breakdowns: breakdowns(answers, groupBy),
    passages: passagesBehind(answers),
  };
}

/** The scope of a whole audit, from its shards'. */
export function joinScopes(all: readonly Audit[]): Scope {
  const { since = null, until = null, breakdowns = [] } = all[0] ?? {};
  const skipped = new Map<string, Audit['skipped'][number]>();
  for (const skip of all.flatMap((each) => each.skipped)) {
    const key = `${skip.among} ${skip.reason}`;
    const earlier = skipped.get(key);
    skipped.set(key, earlier ? { ...earlier, count: earlier.count + skip.count } : skip);
  }
  const isInExport = ({ among }: Audit['skipped'][number]) => Number(among === 'export');
  return {
    traces: all.reduce((sum, { traces }) => sum + traces, 0),
    examined: all.reduce((sum, { examined = 0 }) => sum + examined, 0),
    since,
    until,
    skipped: [...skipped.values()].sort(
      (a, b) => isInExport(a) - isInExport(b) || b.count - a.count || (a.reason < b.reason ? -1 : 1),
    ),
    groupBy: breakdowns.map(({ by }) => by),
  };
}
