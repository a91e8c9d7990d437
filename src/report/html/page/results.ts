// Questions that the page asks of a result.
import type { ReportCase } from '../../../model/case.js';
import type { Claim, Evidence } from '../../../model/claim.js';
import { evidenceOf } from '../../../model/evidence.js';
import { MARK_NAMES, type MarkName } from '../../../model/marks.js';
import type { CaseResult, Mark, RetrievedPassage, ScoredResult } from '../../../model/result.js';

/** An answer with the judge's claims: this run's result, or what the base answered. */
export type JudgedText = Pick<CaseResult, 'score' | 'answer' | 'claims' | 'passages'>;

export interface EvidencePassage extends RetrievedPassage {
  /** Set on evidence that was not retrieved for this question. */
  from?: 'earlier turn' | 'acceptance';
  /** Why an acceptance was made. */
  reason?: string;
}

export const isFlagged = ({ verdict }: Claim): boolean => verdict !== 'supported';

/** Evidence in a passage's metadata has no place in its text. */
export const isMetadata = ({ start, end, field }: Evidence): boolean => field !== undefined && start === end;

/** The claims that the same sentence makes. */
export const siblingClaims = ({ start }: Claim, { claims }: JudgedText): Claim[] =>
  claims.filter((claim) => claim.start === start);

export const scoredResult = (result: CaseResult): ScoredResult | undefined =>
  result.status === 'error' ? undefined : result;

export const baseAnswer = (result: CaseResult): JudgedText | undefined => scoredResult(result)?.base;

export const breaksRule = (result: CaseResult): boolean => Boolean(scoredResult(result)?.breaches?.length);

export const missedRetrieval = ({ retrieval }: CaseResult): boolean => (retrieval?.in_top_k ?? 1) < 1;

/** The measures that have items to show, by name. A refusal lacks everything, which being a refusal says. */
export const measuresTaken = (result: CaseResult): [MarkName, Mark][] =>
  MARK_NAMES.flatMap((name): [MarkName, Mark][] => {
    const mark = result.status === 'judged' ? result.measures?.[name] : undefined;
    return mark?.items.length ? [[name, mark]] : [];
  });

export const fallsShort = ({ items }: Mark): boolean => items.some(({ ok }) => !ok);

export const measuresMissed = (result: CaseResult): MarkName[] =>
  measuresTaken(result).flatMap(([name, mark]) => (fallsShort(mark) ? name : []));

export const retrievedPassages = (judged: JudgedText | undefined, goldenCase: ReportCase): RetrievedPassage[] =>
  judged?.passages ?? goldenCase.passages;

/** All that an answer was judged against. Kinds are told by place, since a retrieved passage may be called "accepted". */
export function evidencePassages(judged: JudgedText | undefined, goldenCase: ReportCase): EvidencePassage[] {
  const own = retrievedPassages(judged, goldenCase);
  const { accept = [] } = goldenCase;
  const evidence = evidenceOf(goldenCase, own);
  return evidence.map((passage, index) => {
    if (index < own.length) return passage;
    const acceptance = accept[index - (evidence.length - accept.length)];
    return acceptance
      ? { ...passage, from: 'acceptance', reason: acceptance.reason }
      : { ...passage, from: 'earlier turn' };
  });
}
