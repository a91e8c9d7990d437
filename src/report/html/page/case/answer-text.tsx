import { useState } from 'preact/hooks';
import type { Claim } from '../../../../model/claim.js';
import type { PageAnswer } from '../../page-data.js';
import { type JudgedText, siblingClaims } from '../results.js';
import { claimTone, TONE_LABELS, worstFirst } from '../tones.js';
import { type Highlight, type Layer, UserText } from '../words.js';
import { wrongParts } from './measure-list.js';
import { useOpenCase } from './selection.js';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface AnswerTextProps {
  answer: PageAnswer;
  judged: JudgedText;
  /** The words that differ from another answer's. */
  edits?: Layer;
}

/** An answer whose sentences can be chosen. It is one stop for the Tab key, and the arrow keys move within it. */
export function AnswerText({ answer, judged, edits = [] }: AnswerTextProps) {
  const { selection, select, preview } = useOpenCase();
  const claims = worstFirst(judged.claims);
  const [tabStop, setTabStop] = useState(claims[0]);
  const text = judged.answer ?? '';
  if (text.trim() === '') return judged.score === null ? null : <p class="aside">(no text)</p>;

  // Each sentence stands for its worst claim.
  const sentences = [...new Map(claims.toReversed().map((claim) => [claim.start, claim])).values()];
  sentences.sort((a, b) => a.start - b.start);
  const selectionFor = (claim: Claim) => ({ answer, judged, claims: siblingClaims(claim, judged) });

  function onKeyDown(event: KeyboardEvent, claim: Claim, place: number): void {
    const step = STEPS[event.key];
    if (event.altKey || event.metaKey || (!step && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (!step) {
      select(selectionFor(claim), event);
      return;
    }
    const neighbour = sentences[place + step];
    const control = (event.currentTarget as Element).parentElement?.querySelectorAll<HTMLElement>('.sentence')[
      place + step
    ];
    control?.focus();
    if (neighbour && control) preview(selectionFor(neighbour), control);
  }

  const sentence = (claim: Claim, place: number): Highlight => ({
    start: claim.start,
    end: claim.end,
    // A span, since a real button cannot flow across lines with the text around it.
    wrap: (words) => (
      <span
        class={`sentence ${claimTone(claim)}`}
        role="button"
        title={TONE_LABELS[claimTone(claim)]}
        aria-label={`${TONE_LABELS[claimTone(claim)]}: ${text.slice(claim.start, claim.end)}`}
        aria-pressed={selection?.judged === judged && selection.claims[0]?.start === claim.start}
        tabIndex={claim === tabStop ? 0 : -1}
        onFocus={() => setTabStop(claim)}
        onClick={(event) => select(selectionFor(claim), event)}
        onKeyDown={(event) => onKeyDown(event, claim, place)}
      >
        {words}
      </span>
    ),
  });
  const wrong = judged === answer.result ? wrongParts(answer.result) : [];
  return <UserText as="p" class="text" text={text} layers={[sentences.map(sentence), wrong, edits]} />;
}
