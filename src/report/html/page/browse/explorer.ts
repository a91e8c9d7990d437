import { excerpt } from '../../../../text/wording.js';
import { type Address, addressIn, linkTo } from '../../address.js';
import type { View } from '../../view.js';
import { type OpenCase, showCase } from '../case/case-view.js';
import { button, element, fill } from '../element.js';
import { createReview } from '../review/review.js';
import { reviewTray } from '../review/tray.js';
import { createCaseList } from './case-list.js';
import { kindsIn } from './filter.js';
import { createScreens, type Screen } from './screen.js';
import { createToolbar } from './toolbar.js';
import { createTrail, type Run } from './trail.js';

/** A wide screen shows the list beside a case. A narrow one shows a case only when the address names it. */
const wide = matchMedia('(width >= 62rem)');

function nothingOpen({ removed }: View, { address }: Screen): HTMLElement {
  const notice = (title: string, text: string, way: string) =>
    element('div', { class: 'card empty' }, [
      element('h2', { tabindex: '-1' }, title),
      element('p', {}, text),
      element('a', { href: '#' }, way),
    ]);
  if (address.case === undefined) return notice('No case matches', '', 'Clear the filters');
  const why = removed.includes(address.case)
    ? 'The base has it, and this change removes it.'
    : 'The link may be from another run, or the case may have been renamed.';
  return notice(`This report has no case “${excerpt(address.case, 120)}”`, why, 'Show all cases');
}

/** Ties the filters, the list, the open case and the address together. */
export function explore(root: HTMLElement, view: View): void {
  const kinds = kindsIn(view);
  const screenAt = createScreens(view, kinds);
  const trail = createTrail();
  const review = createReview(view);
  let screen = screenAt(addressIn(location.hash));
  let openCase: OpenCase | undefined;

  const toolbar = createToolbar(view, kinds, refilter);
  const list = createCaseList(view, review, (id) => visit(id, 'arrows'));
  const strays = element('div', { class: 'strays' });
  const host = element('div', { class: 'case' });
  const position = element('span', { 'aria-live': 'polite' });
  const previous = button({ 'aria-label': 'Previous case' }, '‹', () => step(-1));
  const next = button({ 'aria-label': 'Next case' }, '›', () => step(1));
  const steps = element('div', { class: 'pager steps' }, [
    button({ class: 'back' }, '‹ Case list', toList),
    position,
    previous,
    next,
  ]);
  const pane = element('section', { class: 'pane', 'aria-label': 'Case' }, [steps, host]);

  /** The address, naming the case that is on the screen even when nobody chose it. */
  const shownBy = ({ address, open }: Screen): Address =>
    wide.matches && open ? { ...address, case: open.goldenCase.id } : address;

  function draw(shown: Screen): void {
    // Back in the narrow layout's list, the case that was being read stays marked.
    const wasRead = !wide.matches && shown.address.case === undefined && shown.matches === screen.matches;
    list.show(shown, (wasRead ? screen : shown).open?.goldenCase);
    screen = shown;
    const { address, open, place, matches, filter } = screen;
    toolbar.show(screen);
    fill(
      strays,
      screen.strays.map((text) => element('p', { class: 'notice', role: 'alert' }, text)),
    );
    root.classList.toggle('reading', address.case !== undefined);
    root.classList.toggle('unmatched', !open);
    steps.hidden = !open;
    position.textContent = place < 0 ? 'Filtered out' : `${place + 1} of ${matches.length.toLocaleString('en')}`;
    previous.setAttribute('aria-disabled', String(!matches[place - 1]));
    next.setAttribute('aria-disabled', String(!matches[place + 1]));
    openCase = open && showCase(host, { view, review, filter }, open);
    if (!open) fill(host, nothingOpen(view, screen));
  }

  function go(address: Address, run?: Run): void {
    const shown = screenAt(address);
    trail.record(shownBy(screen), shownBy(shown), run);
    draw(shown);
  }

  /** The open case stays open for as long as the filters let it through. */
  function refilter(filters: Address, run?: Run): void {
    const kept = { ...filters, case: screen.address.case };
    go(screenAt(kept).place < 0 ? filters : kept, run);
  }

  function visit(id: string, run?: Run): void {
    if (run === 'arrows' && !wide.matches) {
      list.show(
        screen,
        view.cases.find((each) => each.id === id),
      );
      return;
    }
    go({ ...screen.address, case: id }, run);
    if (pane.getBoundingClientRect().top < 0) root.scrollIntoView();
  }

  function step(by: number): void {
    const match = screen.matches[screen.place + by];
    if (match) visit(match.goldenCase.id);
  }

  function toList(): void {
    if (!wide.matches) go({ ...screen.address, case: undefined });
    list.focus();
  }

  /** After a link: brings what it leads to into sight, and the focus with it. */
  function arrive(): void {
    const { top } = root.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 4) root.scrollIntoView();
    if (screen.address.case === undefined) list.focus();
    else host.querySelector('h2')?.focus({ preventScroll: true });
  }

  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#"]')?.getAttribute('href');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link === '#cases' ? screen.address : addressIn(link));
    arrive();
  });
  document.addEventListener('keydown', ({ key, target }) => {
    if (key !== 'Escape' || !(target instanceof Element) || target.closest('dialog, .toolbar')) return;
    if (!openCase?.leavePassages() && (pane.contains(target) || root.classList.contains('reading'))) toList();
  });
  addEventListener('popstate', () => {
    trail.endRun();
    const { case: before } = screen.address;
    const hadFocus = host.contains(document.activeElement) || list.node.contains(document.activeElement);
    draw(screenAt(addressIn(location.hash)));
    if (screen.address.case !== undefined && screen.address.case !== before) arrive();
    else if (hadFocus || (!wide.matches && before !== undefined)) list.focus();
  });
  review.onChange(() => openCase?.showReview());
  // The browser would restore a position that belonged to the other of the narrow layout's two screens.
  history.scrollRestoration = 'manual';

  fill(root, [toolbar.node, strays, element('div', { class: 'explorer' }, [list.node, pane]), reviewTray(review)]);
  draw(screen);
  if (linkTo(screen.address) !== '#') arrive();
}
