import { count, excerpt, formatScore } from '../../../text/wording.js';
import type { CaseView, View } from '../view.js';
import { button, element, fill } from './element.js';
import type { Match } from './filter.js';
import { linkTo } from './link.js';
import { badge, LABELS, outcomeLabel, sign } from './outcomes.js';
import { nameOf } from './reading.js';

const PAGE_SIZE = 50;

export interface CaseList {
  node: HTMLElement;
  /** Shows the page that holds the current case, and marks it. */
  show(matches: readonly Match[], current: CaseView | undefined): void;
  focus(): void;
}

interface Actions {
  open(goldenCase: CaseView): void;
  /** Shows the case, and leaves the focus in the list. */
  preview(goldenCase: CaseView): void;
}

function row(view: View, { goldenCase, answers: [worst] }: Match): HTMLAnchorElement {
  const signs = goldenCase.answers.map((answer) =>
    element('span', { title: `${nameOf(view, answer)}: ${LABELS[answer.outcome]}` }, sign(answer.outcome)),
  );
  return element('a', { href: linkTo(goldenCase) }, [
    element('span', { class: 'query', dir: 'auto' }, excerpt(goldenCase.query, 160) || '(no query)'),
    element('span', { class: 'facts' }, [
      worst ? outcomeLabel(worst.outcome) : 'Not run',
      worst?.score != null && element('span', {}, formatScore(worst.score, view.minCaseScore)),
      worst?.isNew && badge('newly flawed'),
      worst?.isMiss && badge('retrieval missed'),
      goldenCase.waive !== undefined && badge('waived'),
      signs.length > 1 && element('span', { class: 'signs', 'aria-hidden': 'true' }, signs),
    ]),
  ]);
}

export function createCaseList(view: View, actions: Actions): CaseList {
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
    actions.preview(match.goldenCase);
    stop?.focus();
  }

  function draw(): void {
    const first = page * PAGE_SIZE;
    const links = matches.slice(first, first + PAGE_SIZE).map((match, index) => {
      const link = row(view, match);
      if (match.goldenCase === current) link.setAttribute('aria-current', 'true');
      link.addEventListener('keydown', (event) => step(event, first + index));
      link.addEventListener('click', (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        actions.open(match.goldenCase);
      });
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

  return {
    node,
    show(shown, goldenCase) {
      [matches, current] = [shown, goldenCase];
      const place = matches.findIndex((match) => match.goldenCase === current);
      page = Math.floor(Math.max(0, place) / PAGE_SIZE);
      const summary = `${count(matches.length, 'case')}${matches.length > 1 ? ', worst first' : ''}`;
      if (status.textContent !== summary) status.textContent = summary;
      draw();
    },
    focus: () => stop?.focus(),
  };
}
