// The judging stage. New answers, a base's, a fork's and traces all enter here.
import pLimit from 'p-limit';
import { nextTurn } from '../io/clock.js';
import { CANCELLED_REASON } from '../io/interrupts.js';
import type { Result } from '../model/attempt.js';
import type { Answer, Arrival } from './answer.js';
import { type Assessment, type Assessor, assessWithRules } from './assess.js';

export interface AssessedAnswer extends Answer {
  assessed: Result<Assessment>;
}

export interface Pace {
  /** How many arrivals may be with the judge at once. */
  room: number;
  /** A batch needs all of its requests in one turn of the event loop. */
  isAllAtOnce: boolean;
  signal: AbortSignal;
  onProgress?(done: number, total: number): void;
}

const CANCELLED: Result<Assessment> = { ok: false, error: CANCELLED_REASON, code: 'stopped' };

async function unlessWithdrawn(answer: AssessedAnswer): Promise<AssessedAnswer> {
  const error = await answer.withdrawal;
  return error === undefined ? answer : { ...answer, answered: { ok: false, error }, assessed: { ok: false, error } };
}

/** Judges each answer as it arrives, so that judging overlaps answering and one slow case holds up no other. */
export async function judgeArrivals(
  arrivals: readonly Arrival[],
  assessor: Assessor,
  { room, isAllAtOnce, signal, onProgress }: Pace,
): Promise<AssessedAnswer[]> {
  let done = 0;
  const judge = async (answers: readonly Answer[]) => {
    const assessed = await Promise.all(
      answers.map(async (each) => ({
        ...each,
        assessed: signal.aborted ? CANCELLED : await assessWithRules(each, assessor),
      })),
    );
    onProgress?.(++done, arrivals.length);
    return assessed;
  };

  // One arrival starts in each turn of the event loop. So the first requests leave before later ones are prepared, and
  // signals are heard during cached and offline work.
  let turn: Promise<unknown> = Promise.resolve();
  const withRoom = pLimit(room);
  const judgeInTurn = (answers: readonly Answer[]) => {
    turn = turn.then(() => nextTurn());
    return turn.then(() => judge(answers));
  };
  const judging = isAllAtOnce
    ? (await Promise.all(arrivals)).map(judge)
    : arrivals.map(async (arrival) => withRoom(judgeInTurn, await arrival));
  return Promise.all((await Promise.all(judging)).flat().map(unlessWithdrawn));
}
