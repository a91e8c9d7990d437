// The way out of a review: a bar that counts the marks, and a dialog that hands them over.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../../../text/wording.js';
import { usePage } from '../hooks.js';
import { acceptLines, calibrateCommand, LABELS_FILE, labelLines, promoteCommand } from './exports.js';
import { type Review, useReview } from './review.js';

function countMarks({ marked, earlier }: Review) {
  const notes = [...marked.values()].map(({ note }) => note);
  return {
    accepted: notes.reduce((sum, note) => sum + note.accepted.length, 0),
    labelled: notes.filter(({ label }) => label).length + earlier.length,
    promoted: notes.filter(({ promote }) => promote).length,
  };
}

interface CopyBoxProps {
  /** Follows "Copy". */
  name: string;
  text: string;
  onCopied?(): void;
  /** A button that matters more than copying. */
  children?: ComponentChildren;
}

function CopyBox({ name, text, onCopied, children }: CopyBoxProps) {
  const box = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
      onCopied?.();
    } catch {
      if (box.current) getSelection()?.selectAllChildren(box.current);
      setOutcome('This viewer keeps the clipboard from the page. The text is selected for you to copy.');
    }
  }
  return (
    <>
      <pre ref={box} role="group" aria-label={name} tabIndex={0}>
        {text}
      </pre>
      <p class="actions">
        {children}
        <button type="button" class={children ? undefined : 'primary'} onClick={copy}>
          Copy {name}
        </button>
        <span role="status">{outcome}</span>
      </p>
    </>
  );
}

function LabelSection({ amount }: { amount: number }) {
  const { judge } = usePage();
  const { marked, earlier, onLabelsSaved } = useReview();
  const lines = labelLines([...marked.values()], earlier);
  function save(): void {
    const href = URL.createObjectURL(new Blob([lines], { type: 'application/jsonl' }));
    Object.assign(document.createElement('a'), { href, download: LABELS_FILE }).click();
    onLabelsSaved();
  }
  return (
    <section class="label-file">
      <h3>Check the judge against {count(amount, 'label')}</h3>
      <p>
        Save the file and run <code>{calibrateCommand(judge)}</code>. It holds the questions, answers and passages, so
        keep it as private as this report.
        {earlier.length > 0 && ` It includes ${count(earlier.length, 'label')} that you gave to an earlier run.`}
      </p>
      <CopyBox name="the labels" text={lines} onCopied={onLabelsSaved}>
        <button type="button" class="primary" onClick={save}>
          Save the labels
        </button>
      </CopyBox>
    </section>
  );
}

function ReviewDialog({ onClose }: { onClose(): void }) {
  const review = useReview();
  const dialog = useRef<HTMLDialogElement>(null);
  const [cleared, setCleared] = useState<{ undo(): void }>();
  const marked = [...review.marked.values()];
  const { accepted, labelled, promoted } = countMarks(review);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function clearOrUndo({ detail: clicks }: MouseEvent): void {
    if (clicks > 1) return;
    cleared?.undo();
    setCleared(cleared ? undefined : { undo: review.clear() });
  }

  const keeping = review.isKept
    ? 'Your marks stay in this browser. Nothing is sent.'
    : 'This viewer forgets your marks when you leave.';
  return (
    <dialog ref={dialog} class="card" aria-label="Your review" onClose={onClose}>
      <header>
        <h2>Your review</h2>
        <button type="button" onClick={({ detail: clicks }) => clicks < 2 && dialog.current?.close()}>
          Close
        </button>
      </header>
      {promoted > 0 && (
        <section class="command">
          <h3>Add {count(promoted, 'case')} to the golden set</h3>
          <p>
            Run this in your repository. It reads this audit’s <code>report.json</code>, so correct the path if that
            file is elsewhere.
          </p>
          <CopyBox name="the command" text={promoteCommand(marked)} />
        </section>
      )}
      {accepted > 0 && (
        <section>
          <h3>Accept {count(accepted, 'claim')}</h3>
          <p>
            Paste these lines into <code>faithgate.yml</code> and run again. If it has <code>accept:</code> already, put
            the cases under that, in place of any with the same id. The rest of each answer is still judged.
          </p>
          <CopyBox name="the lines" text={acceptLines(marked)} />
        </section>
      )}
      {labelled > 0 && <LabelSection amount={labelled} />}
      <footer class="aside">
        <span role="status">{cleared ? 'Your marks are cleared.' : keeping}</span>
        <button type="button" class="link" onClick={clearOrUndo}>
          {cleared ? 'Undo' : 'Clear all marks'}
        </button>
      </footer>
    </dialog>
  );
}

export function ReviewTray() {
  const [isOpen, setOpen] = useState(false);
  const { accepted, labelled, promoted } = countMarks(useReview());
  const parts = Object.entries({ 'to promote': promoted, accepted, labelled }).flatMap(([name, amount]) =>
    amount > 0 ? `${amount} ${name}` : [],
  );
  return (
    <>
      <div class="tray" hidden={parts.length === 0}>
        <span role="status">{parts.join(' · ')}</span>
        <button type="button" class="primary" onClick={() => setOpen(true)}>
          Finish review
        </button>
      </div>
      {isOpen && <ReviewDialog onClose={() => setOpen(false)} />}
    </>
  );
}
