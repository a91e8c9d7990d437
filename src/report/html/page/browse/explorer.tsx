import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { linkTo, type PageAddress, parseAddress } from '../../address.js';
import type { PageCase } from '../../page-data.js';
import { useAfterRender, useMedia, usePage, useWindowEvent } from '../hooks.js';
import { ReviewContext, useReviewState } from '../review/review.js';
import { ReviewTray } from '../review/tray.js';
import { SearchContext } from '../words.js';
import { CaseList } from './case-list.js';
import { CasePane } from './case-pane.js';
import { answerKind, answerKinds } from './filter.js';
import { createHistory, type StepSeries } from './history.js';
import { createScreens, type Screen } from './screen.js';
import { Toolbar } from './toolbar.js';

/** A wide screen shows the list beside a case. A narrow one shows a case only when the address names it. */
const WIDE = '(width >= 62rem)';
const MARKED = 'marked';

/** Ties the filters, the list, the open case and the address together. */
export function Explorer() {
  const page = usePage();
  const review = useReviewState(page);
  const isWide = useMedia(WIDE);
  const afterRender = useAfterRender();
  const root = useRef<HTMLDivElement>(null);
  const [history] = useState(createHistory);
  const [address, setAddress] = useState(() => parseAddress(location.hash));
  /** In the narrow layout's list: the case that was last read, or that the arrow keys have reached. */
  const [cursor, setCursor] = useState<PageCase>();

  const reportKinds = useMemo(() => answerKinds(page), [page]);
  const offersMarked = review.marked.size > 0 || address.show === MARKED;
  const kinds = useMemo(
    () => (offersMarked ? [answerKind(MARKED, review.isMarked), ...reportKinds] : reportKinds),
    [reportKinds, offersMarked, review.marked.size],
  );
  const screenAt = useMemo(() => createScreens(page, kinds), [page, kinds]);
  const screen = useMemo(() => screenAt(address), [screenAt, address]);

  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);

  /** `focus` alone leaves a row that is partly in sight where it is, which may be under the review's bar. */
  function focusList(): void {
    const row = find('.list [tabindex="0"]');
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  function show(next: PageAddress): void {
    const isBackInList = !isWide && next.case === undefined && screenAt(next).matches === screen.matches;
    setCursor(isBackInList ? screen.open?.entry : undefined);
    setAddress(next);
  }

  function go(next: PageAddress, series?: StepSeries): void {
    // A wide screen shows a case even when nobody chose one, so the link names it.
    const asShown = ({ address: asked, open }: Screen) =>
      isWide && open ? { ...asked, case: open.entry.goldenCase.id } : asked;
    history.record(asShown(screen), asShown(screenAt(next)), series);
    show(next);
  }

  /** The open case stays open for as long as the filters let it through. */
  function refilter(filters: PageAddress, series?: StepSeries): void {
    const kept = { ...filters, case: address.case };
    go(screenAt(kept).place < 0 ? filters : kept, series);
  }

  function visit({ goldenCase }: PageCase, series?: StepSeries): void {
    go({ ...address, case: goldenCase.id }, series);
    if ((find('.pane')?.getBoundingClientRect().top ?? 0) < 0) root.current?.scrollIntoView();
  }

  function moveInList(entry: PageCase): void {
    if (isWide) visit(entry, 'arrows');
    else setCursor(entry);
    afterRender(focusList);
  }

  function toList(): void {
    if (!isWide) go({ ...address, case: undefined });
    afterRender(focusList);
  }

  /** Brings what a link leads to into sight, and the focus with it. */
  function arriveAt({ case: id }: PageAddress): void {
    afterRender(() => {
      const top = root.current?.getBoundingClientRect().top ?? 0;
      if (!isWide || top < 0 || top > innerHeight / 4) root.current?.scrollIntoView();
      if (id === undefined) focusList();
      else find('.case h2')?.focus({ preventScroll: true });
    });
  }

  useLayoutEffect(() => {
    if (linkTo(address) !== '#') arriveAt(address);
  }, []);

  // The links in the plain HTML above the cases are followed here too.
  useWindowEvent('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#"]')?.getAttribute('href');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const next = link === '#cases' ? address : parseAddress(link);
    go(next);
    arriveAt(next);
  });

  useWindowEvent('keydown', ({ key, target }) => {
    if (key !== 'Escape' || !(target instanceof Element) || target.closest('dialog, .toolbar')) return;
    if (target.closest('.pane') || address.case !== undefined) toList();
  });

  useWindowEvent('popstate', () => {
    const next = parseAddress(location.hash);
    const hadFocus = document.activeElement?.closest('.case, .list');
    history.endSeries();
    show(next);
    if (next.case !== undefined && next.case !== address.case) arriveAt(next);
    else if (hadFocus || (!isWide && address.case !== undefined)) afterRender(focusList);
  });

  return (
    <ReviewContext.Provider value={review}>
      <SearchContext.Provider value={screen.filter.terms}>
        <div
          ref={root}
          class={`browser ${address.case === undefined ? '' : 'reading'} ${screen.open ? '' : 'unmatched'}`}
        >
          <Toolbar screen={screen} kinds={kinds} onChange={refilter} onSearchEnd={history.endSeries} />
          {screen.unknownFilters.map((text) => (
            <p class="notice unknown-filter" role="alert">
              {text}
            </p>
          ))}
          <div class="explorer">
            <CaseList screen={screen} current={cursor ?? screen.open?.entry} onArrow={moveInList} />
            <CasePane screen={screen} onVisit={visit} onBack={toList} />
          </div>
          <ReviewTray />
        </div>
      </SearchContext.Provider>
    </ReviewContext.Provider>
  );
}
