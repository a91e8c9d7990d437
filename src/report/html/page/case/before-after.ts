// The base's answer beside this run's, and whether retrieval or generation made the difference.
import { excerpt, formatScore } from '../../../../text/wording.js';
import type { AnswerView, PassageView, Reading, Stretch } from '../../view.js';
import { button, type Child, element, fold, words, wrapStretches } from '../element.js';
import { answerTone, badge, isFlagged, toneLabel } from '../tones.js';
import { answerText } from './answer-text.js';
import { editsBetween, type PassageChanges, passageChanges } from './difference.js';
import { passagesOf, type Stage, wordsAt } from './stage.js';

/** How much of a passage is quoted here. The whole of it is among the passages. */
const QUOTED = 160;
const AROUND_EDIT = 60;
/** More changed passages than this would push the answers out of sight. */
const MOST_UNFOLDED = 3;

const markEdits = (node: HTMLElement, stretches: readonly Stretch[], tag: 'del' | 'ins') =>
  wrapStretches(node, stretches, (text) => element(tag, {}, text));

/** The part of a passage in which its edits begin. */
function editedPart(text: string, own: readonly Stretch[], start: number, tag: 'del' | 'ins'): HTMLElement {
  const end = start + QUOTED + AROUND_EDIT;
  const lead = start > 0 ? '…' : '';
  const node = words('span', lead + text.slice(start, end) + (end < text.length ? '…' : ''));
  const shift = lead.length - start;
  markEdits(
    node,
    own.map((each) => ({ start: each.start + shift, end: each.end + shift })),
    tag,
  );
  return node;
}

function changeList({ lost, gained, edited, isReordered }: PassageChanges): Child {
  const item = (label: Child, id: string | undefined, quoted: readonly Child[]) =>
    element('li', {}, [label, element('div', {}, [id && words('b', id), ...quoted])]);
  const items = [
    ...lost.map(({ id, text }) => item(badge('gone', 'bad'), id, [words('span', excerpt(text, QUOTED))])),
    ...gained.map(({ id, text }) => item(badge('new', 'news'), id, [words('span', excerpt(text, QUOTED))])),
    ...edited.map(({ id, before, now, edits: { removed, added } }) => {
      const first = Math.min(removed[0]?.start ?? before.length, added[0]?.start ?? now.length);
      const start = first > AROUND_EDIT ? before.lastIndexOf(' ', first - AROUND_EDIT) + 1 || first - AROUND_EDIT : 0;
      return item(badge('edited', 'doubt'), id, [
        editedPart(before, removed, start, 'del'),
        editedPart(now, added, start, 'ins'),
      ]);
    }),
    ...(isReordered ? [item(badge('moved'), undefined, ['The passages come in another order.'])] : []),
  ];
  if (items.length === 0) return undefined;
  const list = element('ul', { class: 'passage-changes', 'aria-label': 'Changes in the passages' }, items);
  if (items.length <= MOST_UNFOLDED) return list;
  const tally = Object.entries({ gone: lost, new: gained, edited }).flatMap(([how, { length }]) =>
    length > 0 ? `${length} ${how}` : [],
  );
  return fold('passage-tally', `Passages: ${tally.join(', ')}`, [list]);
}

/** Whether what supported the base's answer is still among the passages. Undefined when nothing supported it. */
function isSupportKept(
  base: Reading,
  before: readonly PassageView[],
  now: readonly PassageView[],
): boolean | undefined {
  const support = base.claims.flatMap((claim) => (isFlagged(claim) ? [] : claim.evidence));
  if (support.length === 0) return undefined;
  const texts = now.flatMap(({ text, metadata = [] }) => [text, ...metadata.map(({ value }) => value)]);
  return support.every((evidence) => texts.some((text) => text.includes(wordsAt(evidence, before))));
}

function diagnosis({ view, goldenCase }: Stage, answer: AnswerView, base: Reading, hasChanges: boolean): Child[] {
  const say = (finding: string, advice = '') => [element('b', {}, `${finding}. `), advice];
  const isWorse = answer.shift !== 'fixed' && (answer.shift !== undefined || answer.worseIn !== undefined);
  if (!hasChanges) {
    if (answer.text === base.text) return say('Same answer, same passages', 'Only the judgement differs.');
    return say('Same passages, different answer', isWorse ? 'Look at generation: the prompt or the model.' : '');
  }
  const retrieves = answer.passages || view.variants.some((each) => each.name === answer.variant && each.retrieves);
  const [what, where] = retrieves ? ['Retrieval changed', 'retrieval'] : ['The case’s passages changed', 'that edit'];
  const finding = answer.text === base.text ? `${what}, and the answer did not` : what;
  const isKept = isSupportKept(base, passagesOf(base, goldenCase), passagesOf(answer, goldenCase));
  if (!isWorse || isKept === undefined) return say(finding);
  return isKept && !answer.isMiss
    ? say(finding, 'What the base’s answer rested on is still there, so look at generation first.')
    : say(
        finding,
        `${isKept ? 'An expected passage was missed' : 'What the base’s answer rested on is gone'}, so look at ${where} first.`,
      );
}

/** `text` is this run's answer, in which the added words get marked. */
export function beforeAndAfter(stage: Stage, answer: AnswerView, base: Reading, text: HTMLElement): Child[] {
  const { view, goldenCase } = stage;
  const baseText = answerText(stage, answer, base);
  const edits = editsBetween(base.text, answer.text);
  markEdits(baseText, edits?.removed ?? [], 'del');
  markEdits(text, edits?.added ?? [], 'ins');

  const side = (title: string, reading: Reading, content: HTMLElement) =>
    element('div', { class: 'side', role: 'group', 'aria-label': title }, [
      element('p', { class: 'facts' }, [
        element('b', {}, title),
        toneLabel(answerTone(reading, goldenCase, view)),
        reading.score !== null && formatScore(reading.score, view.minCaseScore),
      ]),
      content,
    ]);
  const changes = changeList(passageChanges(passagesOf(base, goldenCase), passagesOf(answer, goldenCase)));
  const basePassages = button({ class: 'link' }, 'Show the base’s passages');
  return [
    element('div', { class: 'diagnosis' }, [
      element('p', {}, diagnosis(stage, answer, base, Boolean(changes))),
      changes,
      changes && stage.offer(basePassages, { answer, reading: base, claims: [] }),
    ]),
    element('div', { class: 'sides' }, [side('Before', base, baseText), side('Now', answer, text)]),
  ];
}
