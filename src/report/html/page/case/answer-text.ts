import type { AnswerView, Reading } from '../../view.js';
import { element, words, wrapStretches } from '../element.js';
import { claimTone, LABELS, worstFirst } from '../tones.js';
import { type Stage, siblingsOf } from './stage.js';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** An answer whose sentences can be chosen. It is one stop for the Tab key, and the arrow keys move within it. */
export function answerText(stage: Stage, answer: AnswerView, reading: Reading): HTMLElement {
  if (reading.text.trim() === '') return element('p', { class: 'aside' }, reading.score === null ? '' : '(no text)');
  const node = words('p', reading.text, 'text');
  const claims = worstFirst(reading.claims);
  const sentences: HTMLElement[] = [];

  wrapStretches(node, claims, (text, worst) => {
    const tone = claimTone(worst);
    // A span, since a real button cannot flow across lines with the text around it.
    const sentence = element(
      'span',
      { class: `sentence ${tone}`, role: 'button', title: LABELS[tone], 'aria-label': `${LABELS[tone]}: ${text}` },
      text,
    );
    sentence.tabIndex = worst === claims[0] ? 0 : -1;
    sentences.push(sentence);
    return stage.offer(sentence, { answer, reading, claims: siblingsOf(worst, reading) });
  });

  node.addEventListener('focusin', ({ target }) => {
    for (const sentence of sentences) sentence.tabIndex = sentence === target ? 0 : -1;
  });
  node.addEventListener('keydown', (event) => {
    const place = sentences.indexOf(event.target as HTMLElement);
    const step = STEPS[event.key];
    if (event.altKey || event.metaKey || (!step && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    const sentence = sentences[place + (step ?? 0)];
    if (!sentence) return;
    sentence.focus();
    if (step) stage.preview(sentence);
    else sentence.click();
  });
  return node;
}
