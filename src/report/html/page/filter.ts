import type { AnswerView, CaseView, View, Wording } from '../view.js';

export const KINDS = {
  All: () => true,
  Flawed: ({ outcome }) => outcome === 'unsupported' || outcome === 'contradicted',
  Contradicted: ({ outcome }) => outcome === 'contradicted',
  'Newly flawed': ({ isNew }) => isNew === true,
  Refused: ({ outcome, repeats }) => outcome === 'refused' || outcome === 'abstained' || !!repeats?.includes(null),
  Errored: ({ outcome }) => outcome === 'error',
  'Retrieval missed': ({ isMiss }) => isMiss === true,
} satisfies Record<string, (answer: AnswerView) => boolean>;

export type Kind = keyof typeof KINDS;

export interface Filter {
  search: string;
  kind: Kind;
  variant?: number;
  tag?: string;
}

/** A case, and those of its answers that the filter lets through, worst first. */
export interface Match {
  goldenCase: CaseView;
  answers: AnswerView[];
}

const rankOf = (answer: AnswerView | undefined): number => answer?.rank ?? Number.MAX_SAFE_INTEGER;

export const byRank = (a: AnswerView | undefined, b: AnswerView | undefined): number => rankOf(a) - rankOf(b);

/** Tests for a word in a case and in an answer. A passage that many cases share is read once. */
function wordTests({ texts }: View, word: string) {
  const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  const isIn = texts.map((text) => pattern.test(text));
  const has = (id: Wording | undefined) => typeof id === 'number' && isIn[id] === true;
  const inPassages = (passages: CaseView['passages']) => passages.some(([id, text]) => has(text) || pattern.test(id));
  return {
    inCase: ({ id, query, tags, passages }: CaseView) =>
      [id, query, ...tags].some((text) => pattern.test(text)) || inPassages(passages),
    inAnswer: ({ text, outcome, account, claims, passages = [] }: AnswerView) =>
      has(text) ||
      (outcome === 'error' && has(account)) ||
      claims.some((claim) => has(claim[4])) ||
      inPassages(passages),
  };
}

/** Applies everything but the kind, so that the toolbar can count every kind in what is left. */
export function narrow(view: View, { search, variant, tag }: Filter): Match[] {
  const words = (search.match(/\S+/g) ?? []).map((word) => wordTests(view, word));
  return view.cases.flatMap((goldenCase) => {
    if (tag !== undefined && !goldenCase.tags.includes(tag)) return [];
    const unfound = words.filter(({ inCase }) => !inCase(goldenCase));
    const answers = goldenCase.answers.filter(
      (answer) => (variant ?? answer.variant) === answer.variant && unfound.every(({ inAnswer }) => inAnswer(answer)),
    );
    return answers.length > 0 || unfound.length === 0 ? { goldenCase, answers: answers.sort(byRank) } : [];
  });
}

export function ofKind(matches: readonly Match[], kind: Kind): Match[] {
  return matches
    .map(({ goldenCase, answers }) => ({ goldenCase, answers: answers.filter(KINDS[kind]) }))
    .filter(({ answers }) => answers.length > 0 || kind === 'All');
}
