// The buttons with which a reader marks a claim or an answer.
import type { ComponentChildren, Ref } from 'preact';
import { useRef } from 'preact/hooks';
import type { Claim } from '../../../../model/claim.js';
import type { PageAnswer } from '../../page-data.js';
import { useOpenCase } from '../case/selection.js';
import { useAfterRender, usePage } from '../hooks.js';
import { labelledCase } from './exports.js';
import { acceptReason, claimPrint } from './notes.js';
import { useReview } from './review.js';

const LABELS = [
  ['faithful', 'Faithful'],
  ['unfaithful', 'Unfaithful'],
] as const;

interface ToggleProps {
  class?: string;
  title?: string;
  ref?: Ref<HTMLButtonElement>;
  isOn: boolean;
  /** Called with the new state. A double click counts as one press, so its second click repeats the state. */
  onToggle(isOn: boolean): void;
  children: ComponentChildren;
}

const Toggle = ({ class: kind = '', isOn, onToggle, ...rest }: ToggleProps) => (
  <button
    type="button"
    class={`toggle ${kind}`}
    aria-pressed={isOn}
    onClick={({ detail: clicks }) => onToggle(clicks > 1 ? isOn : !isOn)}
    {...rest}
  />
);

export function AcceptControls({ answer, claim }: { answer: PageAnswer; claim: Claim }) {
  const { goldenCase, acceptButtons } = useOpenCase();
  const { marked, edit } = useReview();
  const afterRender = useAfterRender();
  const input = useRef<HTMLInputElement>(null);
  /** What was typed comes back when the claim is accepted again. */
  const typed = useRef('');
  const note = marked.get(answer)?.note;
  const reason = acceptReason(note, claim);
  if (reason !== undefined) typed.current = reason;

  function setReason(text: string | undefined): void {
    const print = claimPrint(claim);
    const others = note?.accepted.filter((each) => each.claim !== print) ?? [];
    edit(goldenCase, answer, { accepted: text === undefined ? others : [...others, { claim: print, reason: text }] });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    acceptButtons.get(claim)?.focus();
  }

  return (
    <>
      <Toggle
        class="accept"
        title="Vouch for this claim, and overrule the judge"
        ref={(button) => void acceptButtons.set(claim, button)}
        isOn={reason !== undefined}
        onToggle={(isOn) => {
          setReason(isOn ? typed.current : undefined);
          afterRender(() => input.current?.focus());
        }}
      >
        Accept
      </Toggle>
      {reason !== undefined && (
        <input
          ref={input}
          class="why"
          aria-label="Why this claim is right"
          placeholder="Why is it right?"
          dir="auto"
          value={reason}
          onInput={({ currentTarget }) => setReason(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      )}
    </>
  );
}

export function AnswerMarks({ answer }: { answer: PageAnswer }) {
  const { isAudit } = usePage();
  const { goldenCase } = useOpenCase();
  const { marked, edit } = useReview();
  const note = marked.get(answer)?.note;
  return (
    <div class="answer-marks">
      <div class="labels" role="group" aria-label="Your label">
        <span aria-hidden="true">Your label</span>
        {LABELS.map(([label, text]) => (
          <Toggle
            isOn={note?.label === label}
            onToggle={(isOn) =>
              edit(goldenCase, answer, {
                label: isOn ? label : undefined,
                unsaved: isOn ? labelledCase(goldenCase, answer) : undefined,
              })
            }
          >
            {text}
          </Toggle>
        ))}
      </div>
      {isAudit && (
        <Toggle
          title="Mark this answer for faithgate promote"
          isOn={note?.promote === true}
          onToggle={(promote) => edit(goldenCase, answer, { promote })}
        >
          Make it a case
        </Toggle>
      )}
    </div>
  );
}
