import type { Variant } from '../answers/variant.js';
import type { Case, Passage } from '../model/case.js';
import { InputError } from '../text/input-error.js';
import { count } from '../text/wording.js';
import type { PipelineReplies } from './pipelines.js';

/** A report holds every case's passages, and has to be stored, uploaded and read back as a base. */
const MOST_CHARACTERS = 1_000_000_000;

const sizeOf = (passages: readonly Passage[] = []): number => passages.reduce((sum, { text }) => sum + text.length, 0);

/** Called before anything is paid for: with the cases, and again once pipelines have added their passages. */
export function refuseHugeReport(
  cases: readonly Case[],
  replies?: { variants: readonly Variant[]; pipelines: PipelineReplies },
): void {
  let size = 0;
  for (const { id, passages, history = [] } of cases) {
    size += sizeOf(passages) + sizeOf(history.flatMap((turn) => turn.passages ?? []));
    for (const { name } of replies?.variants ?? []) {
      const reply = replies?.pipelines.answer(name, 0, id) ?? replies?.pipelines.retrieved(id);
      if (reply?.ok) size += sizeOf(reply.passages);
    }
  }
  if (size <= MOST_CHARACTERS) return;
  const advice = cases.some(({ trace }) => trace)
    ? 'Audit fewer answers at a time, with a smaller "sample" or a shorter window.'
    : 'Give each case only the passages that were retrieved for it, or split the set between several gates with "tags".';
  throw new InputError(
    `The passages of these cases come to ${count(size, 'character')}, and a report holds at most ${count(MOST_CHARACTERS, 'character')}. ${advice}`,
  );
}
