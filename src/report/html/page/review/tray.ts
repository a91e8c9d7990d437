// The way out of a review: a bar that counts the marks, and a dialog that hands them over.
import { count } from '../../../../text/wording.js';
import { button, type Child, element, fill } from '../element.js';
import { acceptLines, labelLines } from './exports.js';
import type { Note, Review } from './review.js';

const LABELS_FILE = 'faithgate-labels.jsonl';

const code = (text: string) => element('code', {}, text);
const acceptedIn = (notes: readonly Note[]) => notes.reduce((sum, { reasons }) => sum + reasons.size, 0);
const labelledIn = (notes: readonly Note[]) => notes.filter(({ label }) => label).length;

function save(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/jsonl' }));
  element('a', { href, download: LABELS_FILE }).click();
}

/** The text in a box, with a button that copies it. */
function handOver(title: string, text: string, copy: string, first?: HTMLElement): Child[] {
  const box = element('pre', { role: 'group', 'aria-label': title, tabindex: '0' }, text);
  const outcome = element('span', { role: 'status' });
  const copyText = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(box);
      outcome.textContent = 'This viewer keeps the clipboard from the page. The text is selected for you to copy.';
    }
  };
  const copier = button({ class: first ? undefined : 'primary' }, copy, () => void copyText());
  return [box, element('p', { class: 'actions' }, [first, copier, outcome])];
}

function acceptSection(notes: readonly Note[]): HTMLElement {
  return element('section', {}, [
    element('h3', {}, `Accept ${count(acceptedIn(notes), 'claim')}`),
    element('p', {}, [
      ...['Paste these lines into ', code('faithgate.yml'), ' and run again. If it has ', code('accept:')],
      ' already, put the cases under that, in place of any with the same id. The rest of each answer is still judged.',
    ]),
    ...handOver('The accept lines', acceptLines(notes), 'Copy the lines'),
  ]);
}

function labelSection(notes: readonly Note[]): HTMLElement {
  const lines = labelLines(notes);
  const saver = button({ class: 'primary' }, 'Save the labels', () => save(lines));
  return element('section', { class: 'label-file' }, [
    element('h3', {}, `Check the judge against ${count(labelledIn(notes), 'label')}`),
    element('p', {}, [
      'Save the file and run ',
      code(`faithgate calibrate --golden ${LABELS_FILE}`),
      '. It holds the questions, answers and passages, so keep it as private as this report.',
    ]),
    ...handOver('The labels', lines, 'Copy the labels', saver),
  ]);
}

export function reviewTray(review: Review): HTMLElement {
  const tally = element('span', { role: 'status' });
  const dialog = element('dialog', { class: 'card', 'aria-label': 'Your review' });
  const bar = element('div', { class: 'tray' }, [tally, button({ class: 'primary' }, 'Finish review', open)]);

  function open(): void {
    const notes = review.notes();
    const clear = button({ class: 'link' }, 'Clear all marks', () => {
      if (clear.textContent === 'Clear all marks') clear.textContent = 'Press again to clear them for good';
      else {
        dialog.close();
        review.clear();
      }
    });
    fill(dialog, [
      element('header', {}, [element('h2', {}, 'Your review'), button({}, 'Close', () => dialog.close())]),
      acceptedIn(notes) > 0 && acceptSection(notes),
      labelledIn(notes) > 0 && labelSection(notes),
      element('footer', { class: 'aside' }, [
        review.isKept()
          ? 'Your marks stay in this browser. Nothing is sent.'
          : 'This viewer forgets your marks when you leave.',
        clear,
      ]),
    ]);
    dialog.showModal();
  }

  function update(): void {
    const notes = review.notes();
    const [accepted, labelled] = [acceptedIn(notes), labelledIn(notes)];
    const parts = [accepted > 0 && `${accepted} accepted`, labelled > 0 && `${labelled} labelled`];
    const text = parts.filter(Boolean).join(' · ');
    if (tally.textContent !== text) tally.textContent = text;
    bar.hidden = notes.length === 0;
  }

  review.onChange(update);
  update();
  return element('div', { class: 'review' }, [bar, dialog]);
}
