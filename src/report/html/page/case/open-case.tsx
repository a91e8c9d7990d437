import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Claim } from '../../../../model/claim.js';
import type { PageAnswer } from '../../page-data.js';
import { byRank, type CaseMatch } from '../browse/filter.js';
import { useAfterRender, useMedia, usePage, useWindowEvent } from '../hooks.js';
import { baseAnswer } from '../results.js';
import { answerTone, claimTone, Sign, TONE_LABELS, worstFirst } from '../tones.js';
import { AbsentAnswer, AnswerCard } from './answer-card.js';
import { CaseHeading } from './case-heading.js';
import { PassagePanel } from './passage-panel.js';
import { type ClaimSelection, leadingClaims, OpenCaseContext, type OpenCaseState } from './selection.js';

/** A phone held upright. One held sideways has room beside the answers, and none below them. Also in passages.css. */
const CRAMPED = '(width < 34rem), (width < 44rem) and (height >= 30rem)';
/** More answers than this may run out of sight, so each gets a shortcut. */
const MOST_IN_A_ROW = 2;

/** Explains the marks that this case uses. The style sheet hides those for changes when there are none. */
function Legend({ answers }: { answers: readonly PageAnswer[] }) {
  const claims = answers.flatMap(({ result }) => [...result.claims, ...(baseAnswer(result)?.claims ?? [])]);
  const tones = [...new Set(worstFirst(claims).map(claimTone))].reverse();
  if (tones.length === 0) return null;
  return (
    <p class="legend">
      <span>Choose a sentence to see its evidence:</span>
      {tones.map((tone) => (
        <span class={`sentence ${tone}`}>{TONE_LABELS[tone].toLowerCase()}</span>
      ))}
      <span class="removed">removed</span>
      <span class="added">added</span>
    </p>
  );
}

/** A case, opened at the worst claim of the first answer that needs a look. `variant` hides the other variants. */
export function OpenCase({ match: { entry, answers: matching }, variant }: { match: CaseMatch; variant?: string }) {
  const { goldenCase } = entry;
  const isCramped = useMedia(CRAMPED);
  const variants = usePage().variants.filter(({ name }) => (variant ?? name) === name);
  const all = entry.answers.filter((answer) => (variant ?? answer.variant) === answer.variant);
  const [leading] = useState(() => matching[0] ?? all.toSorted(byRank)[0]);
  // Stacked on a phone, any answer but the first is below the screen.
  const answers = isCramped ? all.toSorted((a, b) => Number(b === leading) - Number(a === leading)) : all;

  const [selection, setSelection] = useState(() => leading && leadingClaims(leading));
  const [isRaised, setRaised] = useState(false);
  const [acceptButtons] = useState(() => new Map<Claim, HTMLElement | null>());
  const afterRender = useAfterRender();
  const root = useRef<HTMLDivElement>(null);
  /** The control that led to the passages, and gets the focus back from them. */
  const origin = useRef<HTMLElement>(null);

  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
  const focusPassages = () => (find('.raised.unmarked .unfold') ?? find('.scroller'))?.focus();

  function preview(next: ClaimSelection, control: HTMLElement, takesFocus = false): void {
    origin.current = control;
    setSelection(next);
    afterRender(() => {
      if (!isCramped) (find('.scroller mark:not(.hit)') ?? find('.chosen'))?.scrollIntoView({ block: 'nearest' });
      control.scrollIntoView({ block: 'nearest' });
      if (takesFocus) focusPassages();
    });
  }

  function select(next: ClaimSelection, { currentTarget, detail: clicks }: UIEvent): void {
    setRaised(isCramped);
    preview(next, currentTarget as HTMLElement, clicks === 0);
  }

  function leavePassages(): void {
    setRaised(false);
    afterRender(() => origin.current?.focus());
  }

  /** Under a long answer, a claim's Accept button is far from its sentence. */
  function goToAccept(claim: Claim): void {
    setRaised(false);
    afterRender(() => {
      const button = acceptButtons.get(claim);
      button?.closest('details')?.setAttribute('open', '');
      button?.scrollIntoView({ block: 'center' });
      button?.focus({ preventScroll: true });
    });
  }

  function goToAnswer(answer: PageAnswer, index: number): void {
    const card = root.current?.querySelectorAll<HTMLElement>('.answer')[index];
    setSelection(leadingClaims(answer));
    card?.scrollIntoView();
    card?.focus({ preventScroll: true });
  }

  // Escape leaves the passages before the explorer takes it to leave the case.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !((isRaised && isCramped) || document.activeElement?.closest('.passages'))) return;
    event.stopPropagation();
    leavePassages();
  };
  useWindowEvent('keydown', onKeyDown, { capture: true });

  // A case that the search found must show why, even when the words are folded away.
  useLayoutEffect(() => {
    const hits = [...(root.current?.querySelectorAll('mark.hit') ?? [])];
    if (hits.every((hit) => hit.closest('details'))) hits[0]?.closest('details')?.setAttribute('open', '');
  }, []);

  const state: OpenCaseState = { goldenCase, selection, isCramped, preview, select, acceptButtons };
  return (
    <OpenCaseContext.Provider value={state}>
      <div class="case" ref={root}>
        <CaseHeading entry={entry}>
          <button
            type="button"
            class="skip"
            onClick={({ currentTarget }) => {
              origin.current = currentTarget;
              focusPassages();
            }}
          >
            Skip to the passages
          </button>
        </CaseHeading>
        {answers.length > MOST_IN_A_ROW && (
          <div class="shortcuts" role="group" aria-label="Go to an answer">
            {answers.map((answer, index) => (
              <button
                type="button"
                title={TONE_LABELS[answerTone(answer.result, goldenCase)]}
                onClick={() => goToAnswer(answer, index)}
              >
                <Sign tone={answerTone(answer.result, goldenCase)} />
                <bdi>{answer.variant}</bdi>
              </button>
            ))}
          </div>
        )}
        {!isCramped && <Legend answers={answers} />}
        <div class="comparison">
          <div class="answers">
            {answers.map((answer) => (
              <AnswerCard key={answer.variant} entry={entry} answer={answer} />
            ))}
            {variants.map(
              ({ name, ran }) =>
                !all.some((answer) => answer.variant === name) && <AbsentAnswer name={name} ran={ran} />,
            )}
          </div>
          {isCramped && <Legend answers={answers} />}
          <PassagePanel
            isRaised={isRaised && isCramped}
            onStep={(step) => setSelection(selection && { ...selection, step })}
            onClose={leavePassages}
            onAccept={goToAccept}
          />
        </div>
      </div>
    </OpenCaseContext.Provider>
  );
}
