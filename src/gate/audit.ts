import { type Audit, type Estimate, MOST_LISTED_SKIPS, type SkipCount } from '../model/audit.js';
import type { Passage, ReportCase } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import { isFlawed, isScored } from '../model/result.js';
import { excerpt } from '../text/wording.js';
import { rankOf } from '../traces/rank.js';
import type { RunData } from './assemble.js';
import { wilsonInterval } from './statistics/wilson.js';
import { auditFigures, measureFigures, requestsOf } from './trend/figures.js';
import { groupOf } from './trend/groups.js';

const MOST_PASSAGES = 10;

/** `P1`, `3`, `doc_0` or `source 2`. */
const PLACE = /^(?:p|doc|document|chunk|passage|source)?[ _-]?\d{1,2}$/i;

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
  return [...new Set(['model', 'day', ...groupBy])].map((by) => ({
    by,
    groups: tally(answers, ({ trace }) => [groupOf(trace, by)])
      .sort(by === 'day' ? byKey : worstFirst)
      .map(([value, estimate]) => ({ value, ...estimate })),
  }));
}

/** What says which passage this is. Its id does not if it is only a place in a list, or the tool that returned it. */
function passageName({ id, metadata = {} }: Passage): string | undefined {
  const { title, source, url, tool } = metadata;
  const isTelling = !PLACE.test(id) && id.replace(/#\d+$/, '') !== tool;
  return title ?? source ?? url ?? (isTelling ? id : undefined);
}

/** The passages of several flawed answers. A passage is known by its text, since its id may differ from trace to trace. */
function passagesBehind(answers: readonly AuditedAnswer[]): Audit['passages'] {
  const flawedOnes = answers.filter(({ isFlawed }) => isFlawed).map(({ traced }) => traced);
  const passagesOf = ({ passages, history }: ReportCase) => evidenceOf({ passages, history });
  const suspects = new Map(flawedOnes.flatMap(passagesOf).map((passage) => [passage.text, passage]));
  const textsOf = (traced: ReportCase) =>
    new Set(passagesOf(traced).flatMap(({ text }) => (suspects.has(text) ? text : [])));
  return tally(answers, textsOf)
    .filter(([, { flawed }]) => flawed > 1)
    .sort(mostFlawedFirst)
    .slice(0, MOST_PASSAGES)
    .map(([text, { flawed, answers: all }]) => {
      const passage = suspects.get(text) as Passage;
      const name = passageName(passage);
      const cases = flawedOnes.filter((traced) => textsOf(traced).has(text)).map(({ id }) => id);
      return { id: passage.id, ...(name && { name }), excerpt: excerpt(text, 200), flawed, answers: all, cases };
    });
}

/** The estimate and its breakdowns. A flaw counts if it is serious, or if its severity was not taken. */
export function summariseAudit({ cases, runs, measures, limits, judge }: RunData, scope: Scope): Audit {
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
    figures: measureFigures(auditFigures({ measures, limits, cases, judge }), requestsOf(cases, results, skipped)),
    skipped,
    breakdowns: breakdowns(answers, groupBy),
    passages: passagesBehind(answers),
  };
}

/** The example in the fix is of the trace that ranks lowest, as in a whole run. */
function joinSkips(one: SkipCount, other: SkipCount): SkipCount {
  const count = one.count + other.count;
  if (!one.traces) return { ...one, count };
  const traces = [...one.traces, ...(other.traces ?? [])].sort((a, b) => rankOf(a.id) - rankOf(b.id));
  const first = traces[0] === one.traces[0] ? one : other;
  return { ...first, count, traces: traces.slice(0, MOST_LISTED_SKIPS) };
}

/** The scope of a whole audit, from its shards'. */
export function joinScopes(all: readonly Audit[]): Scope {
  const { since = null, until = null, breakdowns = [] } = all[0] ?? {};
  const skipped = new Map<string, SkipCount>();
  for (const skip of all.flatMap((each) => each.skipped)) {
    const key = `${skip.among} ${skip.reason}`;
    const earlier = skipped.get(key);
    skipped.set(key, earlier ? joinSkips(earlier, skip) : skip);
  }
  const isInExport = ({ among }: SkipCount) => Number(among === 'export');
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
