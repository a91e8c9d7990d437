import { count, formatScore } from '../../../../text/wording.js';
import type { AnswerView } from '../../view.js';
import { button, type Child, element, fold, words } from '../element.js';
import { labelControls } from '../review/controls.js';
import { answerTone, isFlagged, toneLabel } from '../tones.js';
import { answerText } from './answer-text.js';
import { answerBadges } from './badges.js';
import { beforeAndAfter } from './before-after.js';
import { claimList, flaggedClaims } from './claim-list.js';
import { fullMarks, markWrongCitations, shortfalls } from './mark-list.js';
import { passagesOf, type Stage } from './stage.js';

function remarks({ score, account, remarks: texts = [], repeats }: AnswerView): Child[] {
  const scores = repeats?.map((each) => (each === null ? 'refused' : formatScore(each))).join(', ');
  return [
    score === null && words('pre', account, 'remark'),
    ...texts.map((text) => element('p', { class: 'remark' }, text)),
    repeats && element('p', { class: 'aside' }, `This is the worst of ${count(repeats.length, 'repeat')} (${scores}).`),
  ];
}

/** The judge's summary, and all that it found to be in order. */
function soundParts(stage: Stage, answer: AnswerView): HTMLElement {
  const supported = answer.claims.filter((claim) => !isFlagged(claim));
  const { length } = answer.claims;
  const summary = length > 0 ? `${supported.length} of ${count(length, 'claim')} supported` : 'The judge’s summary';
  return fold('sound', summary, [
    element('p', { class: 'aside', dir: 'auto' }, answer.account),
    claimList(stage, answer, supported),
    ...fullMarks(answer),
  ]);
}

export function answerCard(stage: Stage, answer: AnswerView): HTMLElement {
  const { view, goldenCase } = stage;
  const { variant, score, base } = answer;
  const tone = answerTone(answer, goldenCase, view);
  const text = answerText(stage, answer, answer);
  markWrongCitations(text, answer);

  const hasOwnPassages = goldenCase.answers.length > 1 && goldenCase.answers.some(({ passages }) => passages);
  const retrieved = passagesOf(answer, goldenCase).filter(({ from }) => !from);
  const ownPassages = button({ class: 'link' }, `Show its ${count(retrieved.length, 'passage')}`);

  return element(
    'article',
    { class: `card answer ${tone}${base ? ' changed' : ''}`, 'aria-label': variant, tabindex: '-1' },
    [
      element('header', {}, [
        element('h3', { dir: 'auto' }, view.isAudit ? 'Answer' : variant),
        !base &&
          element('span', { class: 'verdict' }, [
            toneLabel(tone),
            score !== null && element('b', { title: 'Score' }, formatScore(score, view.minCaseScore)),
          ]),
        ...answerBadges(stage, answer),
      ]),
      ...(base ? beforeAndAfter(stage, answer, base, text) : [text]),
      ...remarks(answer),
      ...flaggedClaims(stage, answer),
      ...shortfalls(answer),
      hasOwnPassages && stage.offer(ownPassages, { answer, reading: answer, claims: [] }),
      score !== null && element('footer', {}, [soundParts(stage, answer), labelControls(stage, answer)]),
    ],
  );
}
