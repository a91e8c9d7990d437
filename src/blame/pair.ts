// One case as this run and its base answered it.
import { isDeepStrictEqual } from 'node:util';
import type { Judge } from '../judge/judge.js';
import { type Case, type Passage, sameTexts } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import type { MeasureName } from '../model/marks.js';
import type { CountedFlaws, OtherAnswer, RetrievedPassage, ScoredResult } from '../model/result.js';
import type { Answered } from '../run/answer.js';
import type { Redact } from '../text/secrets.js';

/** One answer, with what was retrieved for it. */
export interface Said {
  answer: string;
  retrieved?: RetrievedPassage[];
}

export interface Side {
  goldenCase: Case;
  result: ScoredResult;
  /** The answer that `result` judges. */
  shown: Said;
  /** Its other repeats, and whatever a base kept. */
  others: Said[];
}

export interface CasePair {
  now: Side;
  base: Side;
}

export type SideName = keyof CasePair;

/** What blame may use. */
export interface Examiner {
  judge: Judge;
  /** Whether `judge` is the one that gave the results, and so can be asked about whole answers again. */
  isSameJudge: boolean;
  /** The measures that both sides have. */
  measures: readonly MeasureName[];
  flaws: CountedFlaws;
  k: number;
  /** How many cases the whole set has. */
  cases: number;
  redact: Redact;
  /** Gets one more answer to each case. Absent where the answers are recorded, or may not be paid for. */
  ask?(cases: readonly Case[], round: number): Promise<Answered[]>;
}

export const answersOf = ({ shown, others }: Side): Said[] => [shown, ...others];

/** All that can support the answer, but for the acceptances. */
export const passagesOf = ({ goldenCase }: Side, { retrieved }: Said): readonly Passage[] =>
  evidenceOf({ ...goldenCase, accept: [] }, retrieved);

export const isSameAnswer = (a: Said, b: Said): boolean =>
  a.answer === b.answer && sameTexts(a.retrieved ?? [], b.retrieved) && !a.retrieved === !b.retrieved;

/** `stored` is the result as its report has it, where `result` was judged again. */
export function sideOf(goldenCase: Case, result: ScoredResult, stored = result): Side {
  const shown = { answer: result.answer, retrieved: result.passages };
  const all = [...stored.samples, ...(stored.kept ?? [])].map(
    ({ answer = stored.answer, passages = stored.passages }): Said => ({ answer, retrieved: passages }),
  );
  const own = all.findIndex((each) => isSameAnswer(each, shown));
  return { goldenCase, result, shown, others: all.filter((_, index) => index !== own) };
}

/** As a report stores an answer beside the one that is shown. */
export const toOtherAnswer = ({ answer, retrieved }: Said, shown: Said): OtherAnswer => ({
  answer,
  ...(retrieved && !isDeepStrictEqual(retrieved, shown.retrieved) && { passages: retrieved }),
});

/** Fewer answers than this say too little about how often a side has a fault. */
const ENOUGH_ANSWERS = 4;

export const hasEnoughAnswers = (side: Side): boolean => answersOf(side).length >= ENOUGH_ANSWERS;

/** Whether every answer of the side is the same one. */
export const repeatsItself = (side: Side): boolean => side.others.every((each) => isSameAnswer(each, side.shown));

/** Whether these sides were all asked more than once, and never varied. */
export const areSteady = (sides: readonly Side[]): boolean =>
  sides.every((side) => side.others.length > 0 && repeatsItself(side));

/** Names a request to the judge about this case, for the log. */
export const callFor = ({ now }: CasePair, repeat = 0) => ({
  label: `${now.goldenCase.id} (against the base)`,
  repeat,
});
