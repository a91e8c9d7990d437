// A base keeps several answers to each case, since only those show whether a fault is new or the assistant's habit.
// They are not judged until a fault is suspected, so they cost only calls to the assistant.
import type { Case } from '../model/case.js';
import { type CaseResult, isScored, type ScoredResult } from '../model/result.js';
import type { Answered } from '../run/answer.js';
import {
  answersOf,
  areSteady,
  isSameAnswer,
  repeatsItself,
  type Said,
  type Side,
  sideOf,
  toOtherAnswer,
} from './pair.js';

export const KEPT_ANSWERS = 8;

/** An assistant is steady once it has repeated itself this often, over the whole set, and never varied. */
const PROOFS_OF_STEADINESS = 10;
const MOST_FAILED_ASKS = 2;

export interface Keeping {
  /** The earlier base's answers to the cases that are still asked alike, of the same prompt if it is one. */
  earlier: ReadonlyMap<string, Side>;
  /** Whether asking again with the same number gives the cached answer, as it does for a prompt. */
  isCached: boolean;
  /** Gets one more answer to each case. `repeat` numbers it among that case's answers. */
  ask(cases: readonly Case[], repeat: number): Promise<Answered[]>;
}

/** The earlier answers that still show what the assistant does. After a change they would excuse the old faults. */
function carriedOver(side: Side, earlier: Side | undefined, wasSteady: boolean, isCached: boolean): Said[] {
  if (!earlier || ![undefined, 'known', 'flaky'].includes(side.result.state)) return [];
  const isSame = isSameAnswer(side.shown, earlier.shown);
  if (isCached) return isSame ? earlier.others.slice(side.others.length) : [];
  return isSame || !wasSteady ? answersOf(earlier) : [];
}

/** How many answers each case needs, going by those at hand. */
export function answersNeeded(sides: readonly Side[]): number {
  const forProof = 1 + Math.ceil(PROOFS_OF_STEADINESS / sides.length);
  return sides.every(repeatsItself) ? Math.min(KEPT_ANSWERS, forProof) : KEPT_ANSWERS;
}

/** The results with their `kept` answers. A case whose further answers keep failing goes without. */
export async function keepAnswers(
  results: readonly CaseResult[],
  cases: ReadonlyMap<string, Case>,
  { earlier, isCached, ask }: Keeping,
): Promise<CaseResult[]> {
  const wasSteady = areSteady([...earlier.values()]);
  const sides = results.filter(isScored).map((result) => {
    const side = sideOf(cases.get(result.id) as Case, result);
    const asked = (result.asked ?? []).map(({ answer, passages = result.passages }) => ({
      answer,
      retrieved: passages,
    }));
    side.others.push(...asked);
    side.others.push(...carriedOver(side, earlier.get(result.id), wasSteady, isCached));
    return side;
  });

  const failures = new Map<Side, number>();
  const lacking = () => {
    const needed = answersNeeded(sides);
    return sides.filter((side) => side.others.length + 1 < needed && (failures.get(side) ?? 0) < MOST_FAILED_ASKS);
  };
  for (let short = lacking(); short.length > 0; short = lacking()) {
    const fewest = short.reduce((least, { others }) => Math.min(least, others.length), KEPT_ANSWERS);
    const asked = short.filter(({ others }) => others.length === fewest);
    const answers = await ask(
      asked.map(({ goldenCase }) => goldenCase),
      fewest + 1,
    );
    for (const [index, side] of asked.entries()) {
      const answered = answers[index];
      if (answered?.ok) side.others.push({ answer: answered.answer, retrieved: answered.retrieved });
      else failures.set(side, (failures.get(side) ?? 0) + 1);
    }
  }

  const withKept = ({ result, shown, others }: Side): ScoredResult => {
    const kept = others.slice(result.samples.length - 1, KEPT_ANSWERS - 1).map((said) => toOtherAnswer(said, shown));
    return kept.length > 0 ? { ...result, kept } : result;
  };
  const byId = new Map(sides.map((side) => [side.result.id, withKept(side)]));
  return results.map((result) => byId.get(result.id) ?? result);
}
