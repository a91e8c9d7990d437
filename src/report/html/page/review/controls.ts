// The buttons with which a reader overrules the judge.
import type { AnswerView, ClaimView } from '../../view.js';
import type { Stage } from '../case/stage.js';
import { button, element } from '../element.js';

const LABELS = [
  ['faithful', 'Faithful'],
  ['unfaithful', 'Unfaithful'],
] as const;

export function acceptControls(stage: Stage, answer: AnswerView, claim: ClaimView): HTMLElement[] {
  const { review, goldenCase } = stage;
  const reasonOf = () => review.noteOn(answer)?.reasons.get(claim);
  const reason = element('input', {
    class: 'why',
    'aria-label': 'Why this claim is right',
    placeholder: 'Why is it right?',
    dir: 'auto',
  });
  const keep = () => review.edit(goldenCase, answer, ({ reasons }) => reasons.set(claim, reason.value));
  reason.addEventListener('input', keep);

  const toggle = button(
    { class: 'toggle accept', title: 'Vouch for this claim, and overrule the judge' },
    'Accept',
    () => {
      if (reasonOf() === undefined) keep();
      else review.edit(goldenCase, answer, ({ reasons }) => reasons.delete(claim));
      reason.focus();
    },
  );
  reason.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' && event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    toggle.focus();
  });

  stage.follow(() => {
    const given = reasonOf();
    toggle.setAttribute('aria-pressed', String(given !== undefined));
    reason.hidden = given === undefined;
    if (given !== undefined && reason.value !== given) reason.value = given;
  });
  return [toggle, reason];
}

export function labelControls(stage: Stage, answer: AnswerView): HTMLElement {
  const { review, goldenCase } = stage;
  const toggles = LABELS.map(([label, text]) => {
    const toggle = button({ class: 'toggle' }, text, () =>
      review.edit(goldenCase, answer, (note) => {
        note.label = note.label === label ? undefined : label;
      }),
    );
    stage.follow(() => toggle.setAttribute('aria-pressed', String(review.noteOn(answer)?.label === label)));
    return toggle;
  });
  return element('div', { class: 'labels', role: 'group', 'aria-label': 'Your label' }, [
    element('span', { 'aria-hidden': 'true' }, 'Your label'),
    ...toggles,
  ]);
}
