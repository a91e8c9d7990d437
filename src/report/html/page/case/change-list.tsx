// An answer's faults against the base, and its changes that are still faithful, in the comment's words.
import type { ComponentChildren } from 'preact';
import type { Point } from '../../../blocks.js';
import type { PageAnswer, PageChange } from '../../page-data.js';
import { StateBadge } from '../change-badge.js';
import { AcceptControls } from '../review/controls.js';
import { claimTone } from '../tones.js';
import { UserText } from '../words.js';
import { editsBetween } from './difference.js';
import { addedWords, removedWords } from './passage-changes.js';
import { claimOfChange, useOpenCase } from './selection.js';

export const Quotations = ({ quotations = [] }: Pick<Point, 'quotations'>) => (
  <>
    {quotations.map(({ lead, text }) => (
      <span class="quotation">
        <small dir="auto">{lead}</small>
        <UserText text={text} />
      </span>
    ))}
  </>
);

function SentenceDiff({ before, now }: NonNullable<Point['diff']>) {
  const edits = before && now ? editsBetween(before, now) : undefined;
  const line = (side: string, text: string | undefined, words: ReturnType<typeof addedWords>) =>
    text && [<small>{side}</small>, <UserText text={text} layers={[words]} />];
  return (
    <span class="sentence-diff">
      {line('Base', before, removedWords(edits?.removed))}
      {line('Now', now, addedWords(edits?.added))}
    </span>
  );
}

function ChangeItem({ answer, change }: { answer: PageAnswer; change: PageChange }) {
  const { selection, select } = useOpenCase();
  const { state, label, text, tally, diff, reason, quotations } = change;
  const claim = claimOfChange(change, answer);
  const content: ComponentChildren = (
    <>
      <span class="facts outcome" hidden={label === undefined}>
        {/* A fixed fault's label names its state already. */}
        {state && state !== 'fixed' && <StateBadge state={state} />}
        <b class={state === 'fixed' ? 'badge good' : undefined}>{label}</b>
        <span class="tally">{tally}</span>
      </span>
      {text && text !== diff?.before && <UserText text={text} />}
      {diff && <SentenceDiff {...diff} />}
      {reason && <UserText class="reason" text={reason} />}
      <Quotations quotations={quotations} />
    </>
  );
  if (!claim) {
    return (
      <li>
        <div class="claim">{content}</div>
      </li>
    );
  }
  return (
    <li class={claimTone(claim)}>
      <button
        type="button"
        class="claim"
        aria-pressed={selection?.claims.includes(claim) === true}
        onClick={(event) => select({ answer, judged: answer.result, claims: [claim] }, event)}
      >
        {content}
      </button>
      <AcceptControls answer={answer} claim={claim} />
    </li>
  );
}

export function ChangeList({ answer }: { answer: PageAnswer }) {
  if (!answer.changes?.length) return null;
  return (
    <ul class="claims faults">
      {answer.changes.map((change) => (
        <ChangeItem answer={answer} change={change} />
      ))}
    </ul>
  );
}
