import type { AnswerView, ClaimView, View } from '../../view.js';
import type { Filter, Match } from '../browse/filter.js';
import { highlight } from '../browse/search.js';
import { button, element, fill } from '../element.js';
import type { Review } from '../review/review.js';
import { answerTone, claimTone, LABELS, sign, worstFirst } from '../tones.js';
import { answerCard } from './answer-card.js';
import { caseHeading } from './case-heading.js';
import { createPassagePanel } from './passage-panel.js';
import { type Choice, type Stage, siblingsOf } from './stage.js';

/** More answers than this may run out of sight, so each gets a shortcut. */
const MOST_IN_A_ROW = 2;

export interface OpenCase {
  /** Closes the passages' sheet, or takes the focus back from them. False when there was nothing to leave. */
  leavePassages(): boolean;
  showReview(): void;
}

/** Explains the marks that this case uses, and no others. */
function legend(answers: readonly AnswerView[], cards: HTMLElement): HTMLElement | false {
  const claims = answers.flatMap(({ claims: own, base }) => [...own, ...(base?.claims ?? [])]);
  const tones = [...new Set(worstFirst(claims).map(claimTone))].reverse();
  return (
    tones.length > 0 &&
    element('p', { class: 'legend' }, [
      element('span', {}, 'Choose a sentence to see its evidence:'),
      ...tones.map((tone) => element('span', { class: `sentence ${tone}` }, LABELS[tone].toLowerCase())),
      cards.querySelector('del') !== null && element('del', {}, 'removed'),
      cards.querySelector('ins') !== null && element('ins', {}, 'added'),
    ])
  );
}

function shortcuts({ view, goldenCase }: Stage, cards: ReadonlyMap<AnswerView, HTMLElement>): HTMLElement {
  const buttons = [...cards].map(([answer, card]) => {
    const tone = answerTone(answer, goldenCase, view);
    return button({ title: LABELS[tone] }, [sign(tone), element('bdi', {}, answer.variant)], () => {
      card.scrollIntoView();
      card.focus({ preventScroll: true });
    });
  });
  return element('div', { class: 'shortcuts', role: 'group', 'aria-label': 'Go to an answer' }, buttons);
}

const absentCard = ({ name, ran }: View['variants'][number]): HTMLElement =>
  element('article', { class: 'card answer absent', 'aria-label': name }, [
    element('header', {}, element('h3', { dir: 'auto' }, name)),
    element('p', { class: 'aside' }, ran ? 'No answer for this case.' : 'This variant did not run.'),
  ]);

/** Shows a case in `host`, with the worst claim chosen of the first answer that needs a look. */
export function showCase(
  host: HTMLElement,
  { view, review, filter }: { view: View; review: Review; filter: Filter },
  { goldenCase, answers: matching }: Match,
): OpenCase {
  const choices = new Map<HTMLElement, Choice>();
  const followers: (() => void)[] = [];
  let origin: HTMLElement | undefined;

  const panel = createPassagePanel(view, goldenCase, filter.terms, { onClose: leavePassages, onAccept: goToAccept });

  function leavePassages(): boolean {
    if (!panel.lower()) return false;
    origin?.focus();
    return true;
  }

  /** Under a long answer, a claim's Accept button is far from its sentence. */
  function goToAccept(claim: ClaimView): void {
    const [card] = [...choices].find(([control, { claims }]) => control.matches('.claim') && claims[0] === claim) ?? [];
    panel.lower();
    card?.closest('details')?.setAttribute('open', '');
    card?.scrollIntoView({ block: 'center' });
    card?.parentElement?.querySelector<HTMLElement>('.accept')?.focus({ preventScroll: true });
  }

  function choose(choice: Choice | undefined): void {
    for (const [control, { claims }] of choices) {
      if (claims.length > 0)
        control.setAttribute('aria-pressed', String(claims.some((c) => choice?.claims.includes(c))));
    }
    panel.show(choice);
  }

  const stage: Stage = {
    view,
    goldenCase,
    review,
    offer(control, choice) {
      choices.set(control, choice);
      control.addEventListener('click', ({ detail: clicks }) => {
        panel.raise();
        stage.preview(control);
        // A key brings the reader to the evidence, and Escape back again. A pointer can get there by itself.
        if (clicks === 0) panel.focus();
      });
      return control;
    },
    preview(control) {
      origin = control;
      choose(choices.get(control));
      panel.reveal();
      control.scrollIntoView({ block: 'nearest' });
    },
    follow: (show) => followers.push(show),
  };

  const skip = button({ class: 'skip' }, 'Skip to the passages', () => {
    origin = skip;
    panel.focus();
  });
  const variants = view.variants.filter(({ name }) => (filter.variant ?? name) === name);
  const answers = goldenCase.answers.filter(({ variant }) => variants.some(({ name }) => name === variant));
  const cards = new Map(answers.map((answer) => [answer, answerCard(stage, answer)]));
  const column = element('div', { class: 'answers' }, [
    ...cards.values(),
    ...variants.filter(({ name }) => !answers.some(({ variant }) => variant === name)).map(absentCard),
  ]);

  fill(host, [
    caseHeading(view, goldenCase, skip),
    cards.size > MOST_IN_A_ROW && shortcuts(stage, cards),
    legend(answers, column),
    element('div', { class: 'comparison' }, [column, panel.node]),
  ]);
  highlight(host, filter.terms);
  const candidates = answers.filter((each) => matching.includes(each));
  const answer = candidates.find(({ rank }) => rank !== undefined) ?? candidates[0] ?? answers[0];
  const [claim] = worstFirst(answer?.claims ?? []);
  choose(answer && { answer, reading: answer, claims: claim ? siblingsOf(claim, answer) : [] });

  // A case that the search found must show why, even when the words are folded away.
  const hits = [...host.querySelectorAll('mark.hit')];
  if (hits.every((hit) => hit.closest('details'))) hits[0]?.closest('details')?.setAttribute('open', '');
  panel.scrollToHit();
  const showReview = () => {
    for (const show of followers) show();
  };
  showReview();
  return { leavePassages, showReview };
}
