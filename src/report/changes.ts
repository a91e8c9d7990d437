// How one answer differs from the base's: its faults as a diff, and the changes that are still faithful.

import { splitSentences } from '../judge/sentences.js';
import type { ReportCase } from '../model/case.js';
import type { FaithfulEdit, Fault } from '../model/fault.js';
import { MARK_NAMES, MARKS, type MarkName } from '../model/marks.js';
import type { ScoredResult } from '../model/result.js';
import { capitalised } from '../text/wording.js';
import type { Point } from './blocks.js';
import { describeMiss, quotePassage, refusalAdvice } from './flaws.js';

export interface AnsweredCase {
  goldenCase: ReportCase;
  result: ScoredResult;
}

type FaultWording = (fault: Fault, answered: AnsweredCase, k: number) => Omit<Point, 'code'>;

/** The sentences that only the base's answer has, and those that only this one has. Undefined when there are none. */
export function diffAnswers({ answer, base }: ScoredResult): Point['diff'] {
  const sentences = (text: string) => splitSentences(text).map((sentence) => sentence.text);
  const [before, now] = [sentences(base?.answer ?? ''), sentences(answer)];
  const onlyIn = (these: string[], those: string[]) =>
    these.filter((sentence) => !those.includes(sentence)).join(' ') || undefined;
  const diff = { before: onlyIn(before, now), now: now.length === 0 ? '' : onlyIn(now, before) };
  return (diff.before ?? diff.now) === undefined ? undefined : diff;
}

/** A fault of the whole answer has no sentence of its own. */
const diffFault = ({ sentence, base_sentence }: Fault, result: ScoredResult): Point['diff'] =>
  (sentence ?? base_sentence) === undefined ? diffAnswers(result) : { before: base_sentence, now: sentence };

const claimWording: FaultWording = (fault, { result }) => {
  const { text, reason, wrong_fact, sentence = text, base_sentence, evidence, contradicts, state } = fault;
  const judged = (state === 'fixed' ? result.base : result)?.claims.find(({ claim }) => claim === text);
  const isContradicted = judged ? judged.verdict === 'contradicted' : wrong_fact && contradicts === undefined;
  return {
    label: wrong_fact ? 'Wrong fact' : isContradicted ? 'Contradicted' : 'Unsupported',
    // The diff shows the claim already, unless its sentence makes several.
    text: [sentence, base_sentence].includes(text) ? undefined : text,
    diff:
      state === 'fixed'
        ? { before: base_sentence ?? text, now: fault.sentence }
        : { before: base_sentence, now: sentence },
    reason,
    quotations: [
      ...quotePassage(evidence ? [evidence] : [], isContradicted === true),
      ...(contradicts === undefined ? [] : [{ lead: 'The case expects', text: contradicts }]),
    ],
  };
};

const markWording =
  (name: MarkName): FaultWording =>
  (fault, { result }) => {
    const { wrongItem, shortfall, showsText } = MARKS[name];
    return {
      label: capitalised(showsText ? wrongItem : shortfall),
      text: showsText ? fault.text : undefined,
      diff: diffFault(fault, result),
      reason: fault.reason,
    };
  };

const WORDINGS: Readonly<Record<Fault['kind'], FaultWording>> = {
  claim: claimWording,
  unanswerable: (fault, { result }) => ({
    label: 'Answers an unanswerable question',
    diff: diffFault(fault, result),
  }),
  refusal: (fault, { result }) => ({
    label: 'Refuses to answer',
    diff: diffFault(fault, result),
    reason: refusalAdvice(result),
  }),
  rule: ({ text, sentence, reason }, { goldenCase, result }) => {
    const rule = goldenCase.rules?.find(({ name }) => name === text);
    // An answer that leaves something out has no sentence to blame, so it is shown whole.
    const now = sentence ?? (rule?.kind === 'always' ? result.answer : undefined);
    const isNamed = rule !== undefined && !rule.name.endsWith(rule.text);
    const quotations = isNamed ? [{ lead: 'The rule is', text: `${rule.kind}: ${rule.text}` }] : [];
    return { label: 'Breaks a rule', text, diff: { now }, reason, quotations };
  },
  retrieval: ({ state }, { goldenCase, result }, k) => ({
    label: 'Retrieval missed',
    text: state === 'fixed' ? undefined : describeMiss(goldenCase, result, k),
  }),
  ...(Object.fromEntries(MARK_NAMES.map((name) => [name, markWording(name)])) as Record<MarkName, FaultWording>),
};

/** `seen in 5 of 5; 0 of 8 on the base · generation changed`. One answer and no base leave nothing to count. */
function describeSightings({ now, base, cause, varies }: Fault): string | undefined {
  const ours = `${varies ? 'this or another like it' : 'seen'} in ${now.seen} of ${now.of}`;
  if (base.of === 0) return now.of > 1 ? ours : undefined;
  const seen = `${ours}; ${base.seen} of ${base.of} on the base`;
  return cause ? `${seen} · ${cause} changed` : seen;
}

/** A sentence that both answers have was neither removed nor added, so it is shown only if nothing else is. */
function withoutShared(diff: Point['diff'], { answer, base }: ScoredResult): Point['diff'] {
  const changed = (sentence?: string) =>
    sentence && answer.includes(sentence) && base?.answer.includes(sentence) ? undefined : sentence;
  const [before, now] = [changed(diff?.before), changed(diff?.now)];
  return (before ?? now) === undefined ? diff : { before, now };
}

/** A fault that is fixed needs neither evidence nor advice. */
export function describeFault(fault: Fault, answered: AnsweredCase, k: number): Point {
  const { label, text, diff, ...why } = WORDINGS[fault.kind](fault, answered, k);
  const shown = fault.kind === 'claim' ? diff : withoutShared(diff, answered.result);
  const point = { code: fault.kind, label, text, diff: shown, tally: describeSightings(fault) };
  return fault.state === 'fixed' ? { ...point, label: `Fixed: ${label?.toLowerCase()}` } : { ...point, ...why };
}

/** Whether a diff shows all that another does. */
function covers(whole: Point['diff'], part: Point['diff']): boolean {
  const sides = ['before', 'now'] as const;
  return part !== undefined && sides.every((side) => part[side] === undefined || whole?.[side]?.includes(part[side]));
}

/**
 * The faults that give the case its state, without repetition. A wrong fact stands for the other faults of its
 * sentences, such as the expected fact that it displaced.
 */
export function describeFaults(answered: AnsweredCase, k: number): Point[] {
  const { faults = [], state } = answered.result;
  const shown: { fault: Fault; point: Point }[] = [];
  const points: Point[] = [];
  for (const fault of faults.filter((each) => each.state === state)) {
    const point = describeFault(fault, answered, k);
    const covering = shown.find((earlier) => covers(earlier.point.diff, point.diff));
    if (covering?.fault.wrong_fact && fault.kind !== 'rule') continue;
    points.push({
      ...point,
      ...(covering && { diff: undefined, text: point.text ?? fault.text }),
      ...(point.tally === shown.at(-1)?.point.tally && { tally: undefined }),
    });
    shown.push({ fault, point });
  }
  return points;
}

export function describeEdit(edit: FaithfulEdit): Point {
  return edit.kind === 'figure'
    ? { code: edit.kind, label: 'Changed figure', diff: { before: edit.base_sentence, now: edit.sentence } }
    : { code: edit.kind, label: 'New source', text: edit.passage, diff: { now: edit.sentence } };
}
