import type { Case, Passage } from '../model/case.js';
import { InputError } from '../text/input-error.js';
import { count } from '../text/wording.js';
import type { Arrival } from './answer.js';

/** A report holds every case's passages, and has to be stored, uploaded and read back as a base. */
const MOST_CHARACTERS = 1_000_000_000;

const sizeOf = (passages: readonly Passage[] = []): number => passages.reduce((sum, { text }) => sum + text.length, 0);

/**
 * Refuses cases whose passages are too many for a report. The function that it returns passes an arrival on, and
 * refuses it in the same way once what was retrieved brings the sum over the limit.
 */
export function sizeGuard(cases: readonly Case[]): (arrival: Arrival) => Arrival {
  let size = 0;
  const add = (characters: number) => {
    size += characters;
    if (size <= MOST_CHARACTERS) return;
    const advice = cases.some(({ trace }) => trace)
      ? 'Audit fewer answers at a time, with a smaller "sample" or a shorter window.'
      : 'Give each case only the passages that were retrieved for it, or split the set between several gates with "tags".';
    throw new InputError(
      `The passages of these cases come to ${count(size, 'character')}, and a report holds at most ${count(MOST_CHARACTERS, 'character')}. ${advice}`,
    );
  };
  const own = ({ passages, history = [] }: Case) =>
    sizeOf(passages) + sizeOf(history.flatMap((turn) => turn.passages ?? []));
  add(cases.reduce((sum, each) => sum + own(each), 0));
  return async (arrival) => {
    const answers = await arrival;
    for (const { repeat, answered } of answers) if (repeat === 0) add(sizeOf(answered.retrieved));
    return answers;
  };
}
