import type { AnswerView, Shift } from '../../view.js';
import type { Child } from '../element.js';
import { badge, isFlagged } from '../tones.js';
import type { Stage } from './stage.js';

export const shiftBadge = (shift: Shift | undefined): Child =>
  shift && badge(shift, shift === 'fixed' ? 'good' : 'bad');

/** What sets an answer apart, beside its verdict. */
export function answerBadges({ view, goldenCase }: Stage, answer: AnswerView): Child[] {
  const { shift, worseIn = [], breaksLimit, claims, repeats } = answer;
  const flawed = repeats?.filter((score) => score !== null && score < 1).length ?? 0;
  const figures = worseIn.map((key) => view.figures[key] ?? key);
  return [
    shiftBadge(shift),
    !shift && figures.length > 0 && badge(`worse in ${figures.join(', ')}`, 'bad'),
    breaksLimit && badge('breaks a limit', 'bad'),
    flawed > 0 && badge(`flawed in ${flawed} of ${repeats?.length} repeats`),
    goldenCase.isUnanswerable && !view.isAudit && claims.some(isFlagged) && badge('should have refused'),
    view.variants.some(({ name, gated }) => name === answer.variant && !gated) && badge('not gated'),
  ];
}
