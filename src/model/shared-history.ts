// Each answer of a conversation is a case with all the turns before it. Written out for every case, a long
// conversation's turns would make a report grow with the square of its length.
import type { ReportCase } from './case.js';
import type { Report } from './report.js';

type StoredCase = Report['cases'][number];

/** A shorter history is written whole, which is easier to read. */
const FEWEST_SHARED_TURNS = 100;

/** For report.json: a case whose long history goes on from that of the case before it gives only its further turns. */
export const withSharedHistories = (cases: readonly ReportCase[]): StoredCase[] =>
  cases.map((each, index) => {
    const [before = [], { history = [] }] = [cases[index - 1]?.history, each];
    const goesOn = before.length >= FEWEST_SHARED_TURNS && before.every((turn, place) => turn === history[place]);
    return goesOn ? { ...each, history: history.slice(before.length), history_continues: true } : each;
  });

/** The reverse, for a report that was read. */
export function withWholeHistories(stored: readonly StoredCase[]): ReportCase[] {
  const cases: ReportCase[] = [];
  for (const { history_continues, ...each } of stored) {
    if (history_continues) each.history = [...(cases.at(-1)?.history ?? []), ...(each.history ?? [])];
    cases.push(each);
  }
  return cases;
}

/** How many turns the cases have once their histories are whole. A small file can stand for very many. */
export function turnsIn(stored: readonly StoredCase[]): number {
  let [turns, length] = [0, 0];
  for (const { history = [], history_continues } of stored) {
    length = (history_continues ? length : 0) + history.length;
    turns += length;
  }
  return turns;
}
