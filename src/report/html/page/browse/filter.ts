import type { ReportCase } from '../../../../model/case.js';
import { MARK_NAMES, MARKS } from '../../../../model/marks.js';
import type { CaseResult } from '../../../../model/result.js';
import { STATES } from '../../../../model/states.js';
import { capitalised } from '../../../../text/wording.js';
import { worseIn } from '../../address.js';
import type { PageAnswer, PageCase, PageData } from '../../page-data.js';
import { STATE_WORDS } from '../../state-words.js';
import { breaksRule, isFlagged, measuresMissed, missedRetrieval, scoredResult } from '../results.js';
import { answerTone, claimTone, shouldRefuse } from '../tones.js';
import { answerTexts, caseTexts, type SearchTerm } from './search.js';

/** A sort of answer that the list can be narrowed to. `key` is its name in a link. */
export interface AnswerKind {
  key: string;
  label: string;
  /** Whether it stays in the toolbar's menu, even where there is room beside the others. */
  isRare?: boolean;
  has(answer: PageAnswer, entry: PageCase): boolean;
}

export const answerKind = (
  label: string,
  has: AnswerKind['has'],
  key = label.toLowerCase().replaceAll(' ', '-'),
): AnswerKind => ({ key, label: capitalised(label), has });

const resultKind = (label: string, has: (result: CaseResult, goldenCase: ReportCase) => boolean) =>
  answerKind(label, ({ result }, { goldenCase }) => has(result, goldenCase));

const everRefuses = (result: CaseResult): boolean =>
  result.status !== 'error' && result.samples.some(({ refused }) => refused);

/** The kinds that this report has any answers of, those that bear on the decision first. */
export function answerKinds({ cases, figures, lists }: PageData): AnswerKind[] {
  const occurs = (has: AnswerKind['has']) => cases.some((entry) => entry.answers.some((answer) => has(answer, entry)));
  const hasSeverity = occurs(({ result }) => result.claims.some(({ severity }) => severity));
  return [
    ...STATES.map((state) =>
      answerKind(STATE_WORDS[state].label, ({ result }) => scoredResult(result)?.state === state, state),
    ),
    resultKind('Changed but faithful', (result) => Boolean(scoredResult(result)?.edits?.length)),
    answerKind('Added', (_, { isAdded }) => isAdded === true),
    resultKind('Breaks a rule', breaksRule),
    resultKind('Stale', (result) => scoredResult(result)?.stale !== undefined),
    resultKind('Serious', ({ claims }) => hasSeverity && claims.some((c) => isFlagged(c) && c.severity !== 'minor')),
    // A judged answer is the worst of its repeats, so its claims show any flaw that a repeat had.
    resultKind('Flawed', ({ claims }) => claims.some(isFlagged)),
    resultKind('Errored', ({ status }) => status === 'error'),
    ...MARK_NAMES.map((name) => resultKind(MARKS[name].shortfall, (result) => measuresMissed(result).includes(name))),
    resultKind('Retrieval missed', missedRetrieval),
    resultKind('Contradicted', ({ claims }) => claims.some(({ verdict }) => verdict === 'contradicted')),
    resultKind('Refused', (result, goldenCase) => everRefuses(result) && !shouldRefuse(goldenCase)),
    resultKind('Rightly refused', (result, goldenCase) => answerTone(result, goldenCase) === 'abstained'),
    answerKind('Breaks a limit', ({ breaksLimit }) => breaksLimit === true),
    resultKind('Accepted', ({ claims }) => claims.some((claim) => claimTone(claim) === 'accepted')),
    ...Object.entries(figures).map(([key, name]) =>
      answerKind(`Worse in ${name}`, (answer) => answer.worseIn?.includes(key) === true, worseIn(key)),
    ),
    ...lists.map(({ key, label, cases: ids }) => {
      const members = new Set(ids);
      return { ...answerKind(label, ({ result }) => members.has(result.id), key), isRare: true };
    }),
  ].filter(({ has }) => occurs(has));
}

export interface CaseFilter {
  terms: readonly SearchTerm[];
  kind?: AnswerKind;
  variant?: string;
  tag?: string;
}

/** A case, and those of its answers that the filter lets through, worst first. */
export interface CaseMatch {
  entry: PageCase;
  answers: PageAnswer[];
}

const listRank = (answer: PageAnswer | undefined): number => answer?.rank ?? Number.MAX_SAFE_INTEGER;

export const byRank = (a: PageAnswer | undefined, b: PageAnswer | undefined): number => listRank(a) - listRank(b);

/** Applies everything but the kind, so that the toolbar can count every kind in what is left. */
export function narrow(cases: readonly PageCase[], { terms, variant, tag }: CaseFilter): CaseMatch[] {
  return cases.flatMap((entry) => {
    if (tag !== undefined && !entry.tags.includes(tag)) return [];
    const unfound = terms.filter(({ isIn }) => !caseTexts(entry).some(isIn));
    const answers = entry.answers.filter(
      (answer) =>
        (variant ?? answer.variant) === answer.variant && unfound.every(({ isIn }) => answerTexts(answer).some(isIn)),
    );
    return answers.length > 0 || unfound.length === 0 ? { entry, answers: answers.sort(byRank) } : [];
  });
}

export function ofKind(matches: readonly CaseMatch[], kind: AnswerKind | undefined): CaseMatch[] {
  if (!kind) return [...matches];
  return matches
    .map(({ entry, answers }) => ({ entry, answers: answers.filter((answer) => kind.has(answer, entry)) }))
    .filter(({ answers }) => answers.length > 0);
}
