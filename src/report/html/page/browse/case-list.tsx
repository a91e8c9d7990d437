import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MARKS } from '../../../../model/marks.js';
import { count, excerpt, formatScore } from '../../../../text/wording.js';
import { linkTo } from '../../address.js';
import type { PageCase } from '../../page-data.js';
import { ChangeBadge } from '../change-badge.js';
import { usePage } from '../hooks.js';
import { breaksRule, measuresMissed, missedRetrieval, scoredResult } from '../results.js';
import { useReview } from '../review/review.js';
import { answerTone, Badge, Sign, TONE_LABELS, ToneLabel } from '../tones.js';
import { UserText } from '../words.js';
import type { CaseMatch } from './filter.js';
import { PagerButton } from './pager-button.js';
import type { Screen } from './screen.js';
import { answerTexts, caseTexts, snippet } from './search.js';

const PAGE_SIZE = 50;

function RowContent({ screen, match: { entry, answers } }: { screen: Screen; match: CaseMatch }) {
  const { limits } = usePage();
  const { isMarked } = useReview();
  const { goldenCase } = entry;
  const [worst] = answers;
  const query = excerpt(goldenCase.query, 160);
  const unseen = screen.filter.terms.find(({ isIn }) => !isIn(query));
  const found = unseen && snippet([...answers.flatMap(answerTexts), ...caseTexts(entry)], unseen);
  const missed = worst ? measuresMissed(worst.result) : [];
  // A figure that got worse is told by the badge for what the answer lacks, where it has one.
  const showsChange = worst && (scoredResult(worst.result)?.state || missed.length === 0);
  return (
    <>
      <UserText class="query" text={query || '(no query)'} />
      {found && <UserText class="found" text={found} />}
      <span class="facts">
        {showsChange && <ChangeBadge answer={worst} />}
        {worst ? <ToneLabel tone={answerTone(worst.result, goldenCase)} /> : 'Not run'}
        {worst?.result.status === 'judged' && (
          <span class="score">{formatScore(worst.result.score, limits['min-case-score'])}</span>
        )}
        {entry.isAdded && <Badge mood="news">added</Badge>}
        {worst && breaksRule(worst.result) && <Badge>breaks a rule</Badge>}
        {worst && missedRetrieval(worst.result) && <Badge>retrieval missed</Badge>}
        {missed.map((name) => (
          <Badge>{MARKS[name].shortfall}</Badge>
        ))}
        {goldenCase.waive !== null && <Badge>waived</Badge>}
        {entry.answers.some(isMarked) && <Badge mood="news">marked</Badge>}
        {entry.answers.length > 1 && (
          <span class="signs" aria-hidden="true">
            {entry.answers.map(({ variant, result }) => (
              <span title={`${variant}: ${TONE_LABELS[answerTone(result, goldenCase)]}`}>
                <Sign tone={answerTone(result, goldenCase)} />
              </span>
            ))}
          </span>
        )}
      </span>
    </>
  );
}

interface CaseListProps {
  screen: Screen;
  current: PageCase | undefined;
  /** Called with the case that an arrow key leads to. */
  onArrow(entry: PageCase): void;
}

/** Shows the page that holds the current case. The list is one stop for the Tab key, and the arrow keys move in it. */
export function CaseList({ screen, current, onArrow }: CaseListProps) {
  const { matches, address } = screen;
  const list = useRef<HTMLOListElement>(null);
  const [turned, setTurned] = useState<{ screen: Screen; current?: PageCase; first: number }>();
  const place = matches.findIndex(({ entry }) => entry === current);
  const isTurned = turned?.screen === screen && turned.current === current;
  const first = isTurned ? turned.first : Math.floor(Math.max(0, place) / PAGE_SIZE) * PAGE_SIZE;
  const shown = matches.slice(first, first + PAGE_SIZE);
  const tabStop = shown[place - first] ?? shown[0];

  // Only the list scrolls: `scrollIntoView` would also move the page.
  useLayoutEffect(() => {
    const [rows, row] = [list.current, list.current?.querySelector<HTMLElement>('[tabindex="0"]')];
    if (!rows || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - rows.clientHeight;
    rows.scrollTop = Math.min(row.offsetTop, Math.max(rows.scrollTop, lowest));
  }, [tabStop]);

  function onKeyDown(event: KeyboardEvent, from: number): void {
    const places: Record<string, number> = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: matches.length - 1 };
    const match = matches[places[event.key] ?? -1];
    if (!match) return;
    event.preventDefault();
    onArrow(match.entry);
  }

  const order = shown.some(({ answers: [worst] }) => worst && scoredResult(worst.result)?.state)
    ? 'by state and score'
    : 'worst first';
  const turnTo = (row: number) => (matches[row] ? () => setTurned({ screen, current, first: row }) : undefined);
  return (
    <nav class="card list" aria-label="Case list">
      <header>
        <p role="status">{`${count(matches.length, 'case')}${matches.length > 1 ? `, ${order}` : ''}`}</p>
        <div class="pager" hidden={matches.length <= PAGE_SIZE}>
          <span>{`${first + 1}–${first + shown.length}`}</span>
          <PagerButton label="Previous page" symbol="‹" onClick={turnTo(first - PAGE_SIZE)} />
          <PagerButton label="Next page" symbol="›" onClick={turnTo(first + PAGE_SIZE)} />
        </div>
      </header>
      <ol ref={list}>
        {shown.map((match, index) => (
          <li key={match.entry.goldenCase.id}>
            <a
              href={linkTo({ ...address, case: match.entry.goldenCase.id })}
              aria-current={match.entry === current || undefined}
              tabIndex={match === tabStop ? 0 : -1}
              onKeyDown={(event) => onKeyDown(event, first + index)}
            >
              <RowContent screen={screen} match={match} />
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
