import { count, formatScore } from '../../../text/wording.js';
import type { AnswerView, CaseView, View } from '../view.js';
import { button, type Child, element, wrapStretches } from './element.js';
import { badge, LABELS, outcomeLabel } from './outcomes.js';
import { type Claim, claimsOf, nameOf, type Passage, passagesOf, textOf, worstFirst } from './reading.js';

export interface AnswerCard {
  node: HTMLElement;
  answer: AnswerView;
  claims: readonly Claim[];
  /** Marks the sentences and claims that are chosen. */
  press(chosen: readonly Claim[]): void;
}

function quotation({ verdict, evidence }: Claim, passages: readonly Passage[]): Child[] {
  if (verdict !== 'contradicted') return [];
  return evidence.map(({ passage, start, end }) =>
    element('span', { class: 'quotation' }, [
      element('small', {}, [element('bdi', {}, passages[passage]?.id), ' says']),
      element('span', { dir: 'auto' }, passages[passage]?.text.slice(start, end)),
    ]),
  );
}

function heading(view: View, answer: AnswerView): HTMLElement {
  const badges = new Set(answer.badges?.map((id) => textOf(view, id)));
  if (!view.variants[answer.variant]?.gated) badges.add('not gated');
  return element('header', {}, [
    element('h3', { dir: 'auto' }, nameOf(view, answer)),
    answer.score !== null && element('b', { title: 'Score' }, formatScore(answer.score, view.minCaseScore)),
    element('p', {}, [outcomeLabel(answer.outcome), ...[...badges].map(badge)]),
  ]);
}

function remarks(view: View, { outcome, account, remarks: ids = [], repeats }: AnswerView): Child[] {
  const scores = repeats?.map((score) => (score === null ? 'refused' : formatScore(score))).join(', ');
  return [
    outcome === 'error' && element('pre', { class: 'remark', dir: 'auto' }, textOf(view, account)),
    outcome === 'refused' && element('p', { class: 'remark' }, 'No claims, though the question is answerable.'),
    ...ids.map((id) => element('p', { class: 'remark' }, textOf(view, id))),
    repeats && element('p', { class: 'aside' }, `This is the worst of ${count(repeats.length, 'repeat')} (${scores}).`),
  ];
}

/** A span, since a real button cannot flow across lines with the text around it. */
function sentenceButton(words: string, { verdict }: Claim, onChoose: () => void): HTMLElement {
  const label = LABELS[verdict];
  const node = element(
    'span',
    { class: `sentence ${verdict}`, role: 'button', tabindex: '0', title: label, 'aria-label': `${label}: ${words}` },
    words,
  );
  node.addEventListener('click', onChoose);
  node.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onChoose();
  });
  return node;
}

export function createAnswerCard(
  view: View,
  goldenCase: CaseView,
  answer: AnswerView,
  onChoose: (claims: readonly Claim[], control: HTMLElement) => void,
): AnswerCard {
  const claims = claimsOf(view, answer);
  const passages = passagesOf(view, goldenCase, answer);
  const controls = new Map<HTMLElement, readonly Claim[]>();
  const inSentenceOf = ({ start }: Claim) => claims.filter((claim) => claim.start === start);

  const sentences = wrapStretches(textOf(view, answer.text), worstFirst(claims), (words, worst) => {
    const node = sentenceButton(words, worst, () => onChoose(inSentenceOf(worst), node));
    controls.set(node, inSentenceOf(worst));
    return node;
  });

  const claimList = (listed: readonly Claim[]) => {
    const items = listed.map((claim) => {
      const wording = element('span', { dir: 'auto' }, claim.wording);
      const content = [outcomeLabel(claim.verdict), wording, ...quotation(claim, passages)];
      const node = button({ class: `claim ${claim.verdict}` }, content, () => onChoose([claim], node));
      controls.set(node, [claim]);
      return element('li', {}, node);
    });
    return items.length > 0 && element('ul', { class: 'claims' }, items);
  };
  // A sentence's mark says it all, unless the passage says otherwise or the sentence makes other claims too.
  const needsTelling = (claim: Claim) =>
    claim.verdict === 'contradicted' || (claim.verdict === 'unsupported' && inSentenceOf(claim).length > 1);
  const supported = claims.filter(({ verdict }) => verdict === 'supported').length;
  const ownPassages: HTMLElement = button(
    { class: 'own-passages' },
    `Show its ${count(passages.length, 'passage')}`,
    () => onChoose([], ownPassages),
  );

  const node = element(
    'article',
    { class: `card answer ${answer.outcome}`, 'aria-label': nameOf(view, answer), tabindex: '-1' },
    [
      heading(view, answer),
      textOf(view, answer.text).trim() !== '' && element('p', { class: 'text', dir: 'auto' }, sentences),
      ...remarks(view, answer),
      claimList(worstFirst(claims.filter(needsTelling))),
      goldenCase.answers.length > 1 && goldenCase.answers.some((each) => each.passages) && ownPassages,
      answer.outcome !== 'error' &&
        element('details', {}, [
          element(
            'summary',
            {},
            claims.length > 0 ? `${supported} of ${count(claims.length, 'claim')} supported` : 'The judge’s summary',
          ),
          element('p', { class: 'aside', dir: 'auto' }, textOf(view, answer.account)),
          claimList(claims),
        ]),
    ],
  );

  return {
    node,
    answer,
    claims,
    press(chosen) {
      for (const [control, own] of controls) {
        control.setAttribute('aria-pressed', String(own.some((claim) => chosen.includes(claim))));
      }
    },
  };
}
