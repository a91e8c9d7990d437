import type { AnswerView, CaseView, View } from '../view.js';
import { button, type Child, element, fill, wrapStretches } from './element.js';
import { badge, outcomeLabel } from './outcomes.js';
import { type Claim, nameOf, type Passage, passagesOf, readPassages, textOf, worstFirst } from './reading.js';

export interface PassagePanel {
  node: HTMLElement;
  /** Shows the passages that the answer was judged against, with the claims' evidence highlighted and in view. */
  show(answer: AnswerView | undefined, claims: readonly Claim[]): void;
  /** Brings the evidence onto the screen, where the panel itself is partly off it. */
  reveal(): void;
}

const isNamedBy = ({ id, text }: Passage, name: string): boolean => name === id || name === text;

function chosenClaim({ verdict, wording, evidence }: Claim): HTMLElement {
  return element('div', { class: `claim ${verdict}` }, [
    outcomeLabel(verdict),
    element('span', { dir: 'auto' }, wording),
    evidence.length === 0 && element('small', {}, 'The judge found no passage that states this.'),
  ]);
}

function passageBlock(title: Child[], text: Child[]): HTMLElement {
  return element('section', { class: 'passage' }, [
    element('h4', {}, title),
    element('p', { class: 'text', dir: 'auto' }, text),
  ]);
}

function highlighted({ text }: Passage, index: number, claims: readonly Claim[]): Child[] {
  const stretches = claims.flatMap(({ verdict, evidence }) =>
    evidence.filter(({ passage }) => passage === index).map((each) => ({ ...each, verdict })),
  );
  return wrapStretches(text, stretches, (words, { verdict }) => element('mark', { class: verdict }, words));
}

export function createPassagePanel(view: View, goldenCase: CaseView, onClose: () => void): PassagePanel {
  const expected = (goldenCase.expected ?? []).map((id) => textOf(view, id));
  const title = element('h3');
  const chosen = element('div', { class: 'chosen', 'aria-live': 'polite' });
  const scroller = element('div', { class: 'scroller', role: 'group', 'aria-label': 'Passage texts', tabindex: '0' });
  const node = element('aside', { class: 'card passages', 'aria-label': 'Passages' }, [
    element('header', {}, [title, button({ class: 'close' }, 'Close', onClose)]),
    chosen,
    scroller,
  ]);

  /** The golden set may hold the text of an expected passage that retrieval did not return. */
  const absent = (passages: readonly Passage[]) =>
    expected
      .filter((name) => !passages.some((passage) => isNamedBy(passage, name)))
      .map((name) => {
        const known = readPassages(view, goldenCase.passages).find((passage) => isNamedBy(passage, name));
        const label = [known && element('bdi', {}, known.id), badge('expected, not retrieved')];
        return passageBlock(label, [known?.text ?? name]);
      });

  const leadingMark = () => scroller.querySelector<HTMLElement>('mark.contradicted') ?? scroller.querySelector('mark');

  function show(answer: AnswerView | undefined, chosenClaims: readonly Claim[]): void {
    const claims = worstFirst(chosenClaims);
    const passages = passagesOf(view, goldenCase, answer);
    const blocks = passages.map((passage, index) => {
      const isExpected = expected.some((name) => isNamedBy(passage, name));
      const isLate = answer?.passages !== undefined && index >= view.k;
      const label = [
        passage.id !== `P${index + 1}` && element('span', { class: 'number' }, String(index + 1)),
        element('bdi', {}, passage.id),
        isExpected && badge(isLate ? `expected, below the top ${view.k}` : 'expected'),
      ];
      return passageBlock(label, highlighted(passage, index, claims));
    });
    fill(title, answer?.passages ? ['Passages retrieved for ', element('bdi', {}, nameOf(view, answer))] : 'Passages');
    fill(chosen, claims.map(chosenClaim));
    fill(scroller, [
      passages.length === 0 && element('p', { class: 'aside' }, 'There are no passages.'),
      ...blocks,
      ...(answer?.passages ? absent(passages) : []),
    ]);

    // Only the panel scrolls: `scrollIntoView` would also move the page, even as it opens.
    const mark = leadingMark();
    if (mark) scroller.scrollTop = mark.offsetTop - Math.max(0, scroller.clientHeight - mark.offsetHeight) / 3;
  }

  return { node, show, reveal: () => leadingMark()?.scrollIntoView({ block: 'nearest' }) };
}
