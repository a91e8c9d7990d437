import type { AnswerView, CaseView, View } from '../view.js';
import { type AnswerCard, createAnswerCard } from './answer-card.js';
import { button, element, fill } from './element.js';
import { byRank, type Match } from './filter.js';
import { linkTo } from './link.js';
import { badge, LABELS, sign } from './outcomes.js';
import { createPassagePanel } from './passage-panel.js';
import { type Claim, nameOf, textOf, worstFirst } from './reading.js';

/** More answers than this may run out of sight, so the worst go first and each gets a shortcut. */
const MOST_IN_A_ROW = 2;

function heading(view: View, goldenCase: CaseView): HTMLElement {
  const { id, query, file, url, line, tags, isUnanswerable, waive } = goldenCase;
  const place = `${textOf(view, file)}:${line}`;
  return element('header', {}, [
    element('h2', { dir: 'auto', tabindex: '-1' }, query || '(no query)'),
    element('p', { class: 'facts' }, [
      element('a', { href: linkTo(goldenCase), title: 'A link to this case', dir: 'auto' }, id),
      url === undefined ? element('bdi', {}, place) : element('a', { href: `${textOf(view, url)}#L${line}` }, place),
      ...tags.map((tag) => element('bdi', { class: 'badge' }, tag)),
      isUnanswerable && badge('unanswerable: refusing is right'),
    ]),
    waive !== undefined && element('p', { class: 'notice' }, [element('b', {}, 'Waived: '), element('bdi', {}, waive)]),
  ]);
}

const legend = (): HTMLElement =>
  element('p', { class: 'legend' }, [
    element('span', {}, 'Choose a sentence to see its evidence:'),
    ...['supported', 'unsupported', 'contradicted'].map((verdict) =>
      element('span', { class: `sentence ${verdict}` }, verdict),
    ),
    element('span', {}, 'no claim'),
  ]);

function shortcuts(view: View, cards: readonly AnswerCard[]): HTMLElement {
  const buttons = cards.map(({ answer, node }) =>
    button({ title: LABELS[answer.outcome] }, [sign(answer.outcome), element('bdi', {}, nameOf(view, answer))], () => {
      node.scrollIntoView();
      node.focus({ preventScroll: true });
    }),
  );
  return element('div', { class: 'shortcuts', role: 'group', 'aria-label': 'Go to an answer' }, buttons);
}

function missingAnswers(view: View, { answers }: CaseView, only: number | undefined): HTMLElement[] {
  return view.variants.flatMap(({ name, ran }, index) => {
    if ((only ?? index) !== index || answers.some(({ variant }) => variant === index)) return [];
    return element('article', { class: 'card answer absent', 'aria-label': name }, [
      element('header', {}, element('h3', { dir: 'auto' }, name)),
      element('p', { class: 'aside' }, ran ? 'No answer for this case.' : 'This variant did not run.'),
    ]);
  });
}

/** Shows a case in `host`, with its worst claim chosen. With `only`, the other variants' answers are left out. */
export function showCase(host: HTMLElement, view: View, match: Match, only: number | undefined): void {
  const { goldenCase } = match;
  const answers = goldenCase.answers.filter(({ variant }) => (only ?? variant) === variant);
  const isMatch = (answer: AnswerView) => Number(match.answers.includes(answer));
  if (answers.length > MOST_IN_A_ROW) answers.sort((a, b) => isMatch(b) - isMatch(a) || byRank(a, b));

  let lastControl: HTMLElement | undefined;
  const panel = createPassagePanel(view, goldenCase, () => {
    panel.node.classList.remove('raised');
    lastControl?.focus();
  });
  const choose = (card: AnswerCard | undefined, claims: readonly Claim[]) => {
    for (const each of cards) each.press(claims);
    panel.show(card?.answer, claims);
  };
  const cards: AnswerCard[] = answers.map((answer, index) =>
    createAnswerCard(view, goldenCase, answer, (claims, control) => {
      // Where the passages stand below the answers, this pins them to the foot of the screen.
      panel.node.classList.add('raised');
      choose(cards[index], claims);
      lastControl = control;
      panel.reveal();
      control.scrollIntoView({ block: 'nearest' });
    }),
  );

  fill(host, [
    heading(view, goldenCase),
    cards.length > MOST_IN_A_ROW && shortcuts(view, cards),
    cards.some(({ claims }) => claims.length > 0) && legend(),
    element('div', { class: 'comparison' }, [
      element('div', { class: 'answers' }, [
        ...cards.map(({ node }) => node),
        ...missingAnswers(view, goldenCase, only),
      ]),
      panel.node,
    ]),
  ]);
  const worst = cards.find(({ answer }) => answer === match.answers[0]);
  choose(worst, worstFirst(worst?.claims ?? []).slice(0, 1));
}
