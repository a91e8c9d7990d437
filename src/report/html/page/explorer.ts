import type { CaseView, View } from '../view.js';
import { createCaseList } from './case-list.js';
import { showCase } from './case-view.js';
import { button, element, fill } from './element.js';
import { byRank, type Match, narrow, ofKind } from './filter.js';
import { linkedCase, linkTo } from './link.js';
import { createToolbar } from './toolbar.js';

/** Ties the filters, the list, the open case and the address together. */
export function explore(root: HTMLElement, view: View): void {
  let matches: Match[] = [];
  let place = 0;

  const toolbar = createToolbar(view, refilter);
  const list = createCaseList(view, { open, preview });
  const host = element('div', { class: 'case' });
  const previous = button({ 'aria-label': 'Previous case' }, '‹', () => step(-1));
  const next = button({ 'aria-label': 'Next case' }, '›', () => step(1));
  const position = element('span');
  const steps = element('div', { class: 'pager steps' }, [
    button({ class: 'back' }, '‹ All cases', close),
    position,
    previous,
    next,
  ]);
  const pane = element('section', { class: 'pane', 'aria-label': 'Case' }, [steps, host]);

  /** A narrow screen has room for the list or for a case. A wide one shows both, whatever this says. */
  const setReading = (isReading: boolean) => root.classList.toggle('reading', isReading);
  const placeOf = (goldenCase: CaseView) => matches.findIndex((match) => match.goldenCase === goldenCase);

  function applyFilter(): void {
    const filter = toolbar.read();
    const narrowed = narrow(view, filter);
    toolbar.showCounts(narrowed);
    matches = ofKind(narrowed, filter.kind).sort((a, b) => byRank(a.answers[0], b.answers[0]));
  }

  function show(at: number): void {
    place = at;
    const match = matches[place];
    list.show(matches, match?.goldenCase);
    steps.hidden = !match;
    root.classList.toggle('unmatched', !match);
    position.textContent = `${place + 1} of ${matches.length.toLocaleString('en')}`;
    previous.setAttribute('aria-disabled', String(place === 0));
    next.setAttribute('aria-disabled', String(place === matches.length - 1));
    if (match) showCase(host, view, match, toolbar.read().variant);
    else fill(host, element('p', { class: 'empty' }, ['No case matches. ', button({}, 'Clear the filters', clear)]));
  }

  function refilter(): void {
    applyFilter();
    show(0);
    if (location.hash) history.replaceState(null, '', '#');
  }

  function clear(): void {
    toolbar.reset();
    refilter();
    list.focus();
  }

  function preview(goldenCase: CaseView): void {
    history.replaceState(null, '', linkTo(goldenCase));
    show(placeOf(goldenCase));
    if (pane.getBoundingClientRect().top < 0) root.scrollIntoView();
  }

  function step(by: number): void {
    const match = matches[place + by];
    if (match) preview(match.goldenCase);
  }

  function enter(goldenCase: CaseView): void {
    if (placeOf(goldenCase) < 0) {
      toolbar.reset();
      applyFilter();
    }
    setReading(true);
    show(placeOf(goldenCase));
    const { top } = pane.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 3) root.scrollIntoView();
    host.querySelector('h2')?.focus({ preventScroll: true });
  }

  function open(goldenCase: CaseView): void {
    if (location.hash !== linkTo(goldenCase)) history.pushState(null, '', linkTo(goldenCase));
    enter(goldenCase);
  }

  function close(): void {
    history.replaceState(null, '', '#');
    setReading(false);
    list.focus();
  }

  function followAddress(): void {
    const linked = linkedCase(view);
    if (linked) enter(linked);
    else if (root.classList.contains('reading')) close();
  }

  pane.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') close();
  });
  addEventListener('hashchange', followAddress);
  // The browser would restore a position that belonged to the other of the narrow layout's two screens.
  history.scrollRestoration = 'manual';

  fill(root, [toolbar.node, element('div', { class: 'explorer' }, [list.node, pane])]);
  applyFilter();
  show(0);
  followAddress();
}
