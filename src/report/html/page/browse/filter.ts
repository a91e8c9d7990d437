import { worseIn } from '../../address.js';
import type { AnswerView, CaseView, MarkView, View } from '../../view.js';
import { answerTone, claimTone, fallsShort, isFlagged } from '../tones.js';
import { answerTexts, caseTexts, type Term } from './search.js';

/** A sort of answer that the list can be narrowed to. `key` is its name in a link. */
export interface Kind {
  key: string;
  label: string;
  has(answer: AnswerView, goldenCase: CaseView): boolean;
}

/** The kinds that this report has any answers of, those that bear on the decision first. */
export function kindsIn(view: View): Kind[] {
  const kind = (label: string, has: Kind['has'], key = label.toLowerCase().replaceAll(' ', '-')) => ({
    key,
    label,
    has,
  });
  const short = (name: MarkView['name']) => (answer: AnswerView) =>
    answer.marks?.some((mark) => mark.name === name && fallsShort(mark)) === true;
  const refuses = ({ score, claims, repeats }: AnswerView) =>
    (score !== null && claims.length === 0) || repeats?.includes(null) === true;
  const hasSeverity = view.cases.some(({ answers }) => answers.some(({ claims }) => claims.some((c) => c.severity)));

  return [
    kind('Newly flawed', ({ shift }) => shift === 'newly flawed'),
    kind('Newly refused', ({ shift }) => shift === 'newly refused'),
    kind('Fixed', ({ shift }) => shift === 'fixed'),
    kind('Added', (_, { isAdded }) => isAdded === true),
    kind('Serious', ({ claims }) => hasSeverity && claims.some((each) => isFlagged(each) && each.severity !== 'minor')),
    // A judged answer is the worst of its repeats, so its claims show any flaw that a repeat had.
    kind('Flawed', ({ claims }) => claims.some(isFlagged)),
    kind('Errored', ({ score }) => score === null),
    kind('Missing facts', short('completeness')),
    kind('Off the question', short('relevance')),
    kind('Wrong citations', short('citations')),
    kind('Retrieval missed', ({ isMiss }) => isMiss === true),
    kind('Contradicted', ({ claims }) => claims.some(({ verdict }) => verdict === 'contradicted')),
    kind('Refused', (answer, { isUnanswerable }) => refuses(answer) && (view.isAudit || !isUnanswerable)),
    kind('Rightly refused', (answer, goldenCase) => answerTone(answer, goldenCase, view) === 'abstained'),
    kind('Breaks a limit', ({ breaksLimit }) => breaksLimit === true),
    kind('Accepted', ({ claims }) => claims.some((claim) => claimTone(claim) === 'accepted')),
    ...Object.entries(view.figures).map(([key, name]) =>
      kind(`Worse in ${name}`, (answer) => answer.worseIn?.includes(key) === true, worseIn(key)),
    ),
  ].filter(({ has }) => view.cases.some((goldenCase) => goldenCase.answers.some((answer) => has(answer, goldenCase))));
}

export interface Filter {
  terms: readonly Term[];
  kind?: Kind;
  variant?: string;
  tag?: string;
}

/** A case, and those of its answers that the filter lets through, worst first. */
export interface Match {
  goldenCase: CaseView;
  answers: AnswerView[];
}

/** Of the answers with nothing wrong, those that changed are the more worth seeing. */
const rankOf = (answer: AnswerView | undefined): number =>
  answer?.rank ?? Number.MAX_SAFE_INTEGER - Number(answer?.base !== undefined);

export const byRank = (a: AnswerView | undefined, b: AnswerView | undefined): number => rankOf(a) - rankOf(b);

/** Applies everything but the kind, so that the toolbar can count every kind in what is left. */
export function narrow(view: View, { terms, variant, tag }: Filter): Match[] {
  return view.cases.flatMap((goldenCase) => {
    if (tag !== undefined && !goldenCase.tags.includes(tag)) return [];
    const unfound = terms.filter(({ isIn }) => !caseTexts(goldenCase).some(isIn));
    const answers = goldenCase.answers.filter(
      (answer) =>
        (variant ?? answer.variant) === answer.variant && unfound.every(({ isIn }) => answerTexts(answer).some(isIn)),
    );
    return answers.length > 0 || unfound.length === 0 ? { goldenCase, answers: answers.sort(byRank) } : [];
  });
}

export function ofKind(matches: readonly Match[], kind: Kind | undefined): Match[] {
  if (!kind) return [...matches];
  return matches
    .map(({ goldenCase, answers }) => ({ goldenCase, answers: answers.filter((each) => kind.has(each, goldenCase)) }))
    .filter(({ answers }) => answers.length > 0);
}
