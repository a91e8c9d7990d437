import type { AnswerView, Shift, View } from '../../view.js';
import type { Child } from '../element.js';
import { badge, isFlagged } from '../tones.js';
import type { Stage } from './stage.js';

export const shiftBadge = (shift: Shift | undefined): Child =>
  shift && badge(shift, shift === 'fixed' ? 'good' : 'bad');

export const worseBadge = ({ figures }: View, { shift, worseIn }: AnswerView): Child =>
  !shift && worseIn && badge(`worse in ${worseIn.map((key) => figures[key] ?? key).join(', ')}`, 'bad');

/** What sets an answer apart, beside its verdict. */
export function answerBadges({ view, goldenCase }: Stage, answer: AnswerView): Child[] {
  const { shift, breaksLimit, claims, repeats } = answer;
  const flawed = repeats?.filter((score) => score !== null && score < 1).length ?? 0;
  return [
    shiftBadge(shift),
    worseBadge(view, answer),
    breaksLimit && badge('breaks a limit', 'bad'),
    flawed > 0 && badge(`flawed in ${flawed} of ${repeats?.length} repeats`),
    goldenCase.isUnanswerable && !view.isAudit && claims.some(isFlagged) && badge('should have refused'),
    view.variants.some(({ name, gated }) => name === answer.variant && !gated) && badge('not gated'),
  ];
}
