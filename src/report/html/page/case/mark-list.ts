// The measures beside the score: expected facts, relevance and citations.
import { count } from '../../../../text/wording.js';
import type { AnswerView, MarkView } from '../../view.js';
import { type Child, element, words, wrapStretches } from '../element.js';
import { fallsShort, toneLabel } from '../tones.js';

function titleOf({ name, items }: MarkView): string {
  const wrong = items.filter(({ ok }) => !ok).length;
  if (name === 'relevance') return wrong > 0 ? 'Does not address the question' : 'Addresses the question';
  const all = count(items.length, name === 'citations' ? 'citation' : 'expected fact');
  const [good, bad] = name === 'citations' ? ['right', 'wrong'] : ['stated', 'missing'];
  return wrong > 0 ? `${wrong} of ${all} ${bad}` : `${items.length} of ${all} ${good}`;
}

/** With `isShort`, what the answer lacks; without, what it has. */
function markBlock(mark: MarkView, isShort: boolean): HTMLElement {
  const items = mark.items
    .filter(({ ok }) => ok !== isShort)
    // Relevance has one item, the question, which is the case's heading already.
    .map(({ text, reason }) => [
      mark.name !== 'relevance' && words('span', text),
      reason && words('span', reason, 'reason'),
    ])
    .filter((parts) => parts.some(Boolean))
    .map((parts) => element('li', {}, parts));
  return element('div', { class: 'mark' }, [
    toneLabel(isShort ? 'unsupported' : 'supported', titleOf(mark)),
    items.length > 0 && element('ul', {}, items),
  ]);
}

export const shortfalls = ({ marks = [] }: AnswerView): Child[] =>
  marks.filter(fallsShort).map((mark) => markBlock(mark, true));

export const fullMarks = ({ marks = [] }: AnswerView): Child[] =>
  marks.filter((mark) => !fallsShort(mark)).map((mark) => markBlock(mark, false));

export function markWrongCitations(text: HTMLElement, answer: AnswerView): void {
  const items = answer.marks?.find(({ name }) => name === 'citations')?.items ?? [];
  const markers = items.flatMap(({ ok, start, end, text: marker, reason }) =>
    !ok && start !== undefined && end !== undefined && answer.text.slice(start, end) === marker
      ? { start, end, reason }
      : [],
  );
  wrapStretches(text, markers, (marker, { reason = 'Wrong citation' }) =>
    element('span', { class: 'wrong-citation', title: reason }, marker),
  );
}
