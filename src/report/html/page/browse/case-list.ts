import { count, excerpt, formatScore } from '../../../../text/wording.js';
import { linkTo } from '../../address.js';
import type { AnswerView, CaseView, View } from '../../view.js';
import { shiftBadge, worseBadge } from '../case/badges.js';
import { button, type Child, element, fill, words } from '../element.js';
import type { Review } from '../review/review.js';
import { answerTone, badge, fallsShort, LABELS, SHORTFALLS, sign, toneLabel } from '../tones.js';
import type { Match } from './filter.js';
import type { Screen } from './screen.js';
import { answerTexts, caseTexts, highlight, snippet } from './search.js';

const PAGE_SIZE = 50;

export interface CaseList {
  node: HTMLElement;
  /** Shows the page that holds the current case, and marks it. */
  show(screen: Screen, current: CaseView | undefined): void;
  focus(): void;
}

/** A new flaw is reason enough to open a case. Any other row says what its answer lacks. */
function shortfallBadges(view: View, answer: AnswerView): Child[] {
  if (answer.shift === 'newly flawed') return [];
  const short = answer.marks?.filter(fallsShort) ?? [];
  return short.length > 0 ? short.map(({ name }) => badge(SHORTFALLS[name])) : [worseBadge(view, answer)];
}

function row(view: View, review: Review, { address, filter }: Screen, { goldenCase, answers }: Match) {
  const [worst] = answers;
  const query = excerpt(goldenCase.query, 160);
  const unseen = filter.terms.find(({ isIn }) => !isIn(query));
  const found = unseen && snippet([...answers.flatMap(answerTexts), ...caseTexts(goldenCase)], unseen);
  const signs = goldenCase.answers.map((answer) => {
    const tone = answerTone(answer, goldenCase, view);
    return element('span', { title: `${answer.variant}: ${LABELS[tone]}` }, sign(tone));
  });
  return element('a', { href: linkTo({ ...address, case: goldenCase.id }) }, [
    words('span', query || '(no query)', 'query'),
    found && words('span', found, 'found'),
    element('span', { class: 'facts' }, [
      worst ? toneLabel(answerTone(worst, goldenCase, view)) : 'Not run',
      worst?.score != null && element('span', {}, formatScore(worst.score, view.minCaseScore)),
      shiftBadge(worst?.shift ?? answers.find(({ shift }) => shift)?.shift),
      goldenCase.isAdded && badge('added', 'news'),
      worst?.isMiss && badge('retrieval missed'),
      ...(worst ? shortfallBadges(view, worst) : []),
      goldenCase.waive !== undefined && badge('waived'),
      goldenCase.answers.some(review.has) && badge('reviewed', 'news'),
      signs.length > 1 && element('span', { class: 'signs', 'aria-hidden': 'true' }, signs),
    ]),
  ]);
}

/** `onArrow` is told of the case that an arrow key leads to. The focus stays in the list. */
export function createCaseList(view: View, review: Review, onArrow: (id: string) => void): CaseList {
  let screen: Screen | undefined;
  let matches: readonly Match[] = [];
  let current: CaseView | undefined;
  let page = 0;
  let stop: HTMLElement | undefined;

  const status = element('p', { role: 'status' });
  const rows = element('ol');
  const range = element('span');
  const earlier = button({ 'aria-label': 'Previous page' }, '‹', () => turn(-1));
  const later = button({ 'aria-label': 'Next page' }, '›', () => turn(1));
  const pager = element('div', { class: 'pager' }, [range, earlier, later]);
  const node = element('nav', { class: 'card list', 'aria-label': 'Case list' }, [
    element('header', {}, [status, pager]),
    rows,
  ]);

  function step(event: KeyboardEvent, from: number): void {
    const places: Record<string, number> = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: matches.length - 1 };
    const match = matches[places[event.key] ?? -1];
    if (!match) return;
    event.preventDefault();
    onArrow(match.goldenCase.id);
    stop?.focus();
  }

  function draw(): void {
    const shown = screen;
    if (!shown) return;
    const first = page * PAGE_SIZE;
    const links = matches.slice(first, first + PAGE_SIZE).map((match, index) => {
      const link = row(view, review, shown, match);
      if (match.goldenCase === current) link.setAttribute('aria-current', 'true');
      link.addEventListener('keydown', (event) => step(event, first + index));
      return link;
    });
    // The list is one stop for the Tab key, and the arrow keys move within it.
    stop = links.find((link) => link.hasAttribute('aria-current')) ?? links[0];
    for (const link of links) link.tabIndex = link === stop ? 0 : -1;

    const { scrollTop } = rows;
    fill(
      rows,
      links.map((link) => element('li', {}, link)),
    );
    highlight(rows, shown.filter.terms);
    const [top, bottom] = stop ? [stop.offsetTop, stop.offsetTop + stop.offsetHeight] : [0, 0];
    rows.scrollTop = Math.min(top, Math.max(scrollTop, bottom - rows.clientHeight));

    pager.hidden = matches.length <= PAGE_SIZE;
    range.textContent = `${first + 1}–${first + links.length}`;
    earlier.setAttribute('aria-disabled', String(page === 0));
    later.setAttribute('aria-disabled', String(first + PAGE_SIZE >= matches.length));
  }

  function turn(by: number): void {
    if (!matches[(page + by) * PAGE_SIZE]) return;
    page += by;
    draw();
  }

  review.onChange(draw);
  return {
    node,
    show(shown, goldenCase) {
      [screen, matches, current] = [shown, shown.matches, goldenCase];
      const place = matches.findIndex((match) => match.goldenCase === current);
      page = Math.floor(Math.max(0, place) / PAGE_SIZE);
      const summary = `${count(matches.length, 'case')}${matches.length > 1 ? ', worst first' : ''}`;
      if (status.textContent !== summary) status.textContent = summary;
      draw();
    },
    focus: () => stop?.focus(),
  };
}
