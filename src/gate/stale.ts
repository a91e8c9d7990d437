// A case is stale when all that is wrong with it is that the documents have moved on, and its answer with them.
import { splitSentences } from '../judge/sentences.js';
import type { CasesById, ReportCase } from '../model/case.js';
import { isSerious, isSupported } from '../model/claim.js';
import type { Fault } from '../model/fault.js';
import { type CaseResult, isScored, type ScoredResult, type VariantRun } from '../model/result.js';
import type { StaleExpectation } from '../model/stale.js';
import { keySentences, shareOfWords } from '../text/copy-edits.js';
import { isBareId, lettersOf } from '../text/quotation.js';
import { findSourceEdit, outdates, type SourceEdit, type Sources } from './source-edits.js';

type WrittenExpectation = Pick<StaleExpectation, 'field' | 'expected'>;

const MOST_KEY_SENTENCES = 5;

const sentencesOf = (text: string): string[] => splitSentences(text).map((sentence) => sentence.text);

/** A fact that Claude took from a reference answer is written there, in the sentence that has most of its words. */
function whereWritten(fact: string, { expected_facts: facts, reference }: ReportCase): WrittenExpectation {
  if (facts?.length || !reference) return { field: 'expected_facts', expected: fact };
  const [expected = fact] = sentencesOf(reference).sort((a, b) => shareOfWords(fact, b) - shareOfWords(fact, a));
  return { field: 'reference', expected };
}

/** Each sentence by which the case knows a passage that it expects: quoted, or in a passage of its own. */
function expectedSentences({
  query,
  expected_facts: facts = [],
  expected_passages: entries,
  passages,
}: ReportCase): WrittenExpectation[] {
  return entries.flatMap((entry): WrittenExpectation[] => {
    const own = passages.find(({ id }) => id === entry);
    if (own)
      return keySentences(sentencesOf(own.text), [query, ...facts].join(' '))
        .slice(0, MOST_KEY_SENTENCES)
        .map((expected) => ({ field: 'passages', expected }));
    return isBareId(entry) ? [] : sentencesOf(entry).map((expected) => ({ field: 'expected_passages', expected }));
  });
}

const answerFollows = ({ claims }: ScoredResult, { after }: SourceEdit): boolean =>
  claims.some(
    (claim) =>
      isSupported(claim) &&
      claim.evidence.some(
        ({ text }) => lettersOf(after).includes(lettersOf(text)) || lettersOf(text).includes(lettersOf(after)),
      ),
  );

/** The faults that count against a case in a run with no base. */
function ownFaults({
  status,
  claims,
  measures = {},
  retrieval,
  breaches = [],
}: ScoredResult): Pick<Fault, 'kind' | 'text'>[] {
  const marks = Object.entries(measures).flatMap(([kind, { items }]) =>
    items.flatMap(({ ok, text }) => (ok ? [] : { kind: kind as Fault['kind'], text })),
  );
  return [
    ...(status === 'refused' ? [{ kind: 'refusal' as const }] : []),
    ...claims.filter(isSerious).map(() => ({ kind: 'claim' as const })),
    ...(retrieval?.in_top_k === 0 ? [{ kind: 'retrieval' as const }] : []),
    ...breaches.map(() => ({ kind: 'rule' as const })),
    ...marks,
  ];
}

/**
 * The expectations that explain every fault which is held against this result; none if any fault has another cause.
 * With no base to show the sources as they were, the case's own passages stand in, and then the expectation itself.
 */
export function findStale(goldenCase: ReportCase, result: ScoredResult, hasBase: boolean): StaleExpectation[] {
  const faults = hasBase
    ? (result.faults ?? []).filter(({ state }) => state === 'broken' || state === 'unproven')
    : ownFaults(result);
  if (faults.length === 0 || faults.some(({ kind }) => kind !== 'completeness' && kind !== 'retrieval')) return [];
  const now = result.passages ?? goldenCase.passages;
  function explain({ field, expected }: WrittenExpectation, source = expected): StaleExpectation[] {
    const own = [...(result.passages ? goldenCase.passages : []), { id: '', text: expected }];
    const sources: Sources = {
      question: goldenCase.query,
      now,
      before: hasBase ? (result.base?.passages ?? now) : own,
    };
    const edit = findSourceEdit(source, sources);
    return edit && outdates(edit, source) ? [{ field, expected, ...edit }] : [];
  }

  const ofPassages = expectedSentences(goldenCase).flatMap((each) => explain(each));
  const explanations = faults.map(({ kind, text = '' }) => {
    if (kind === 'retrieval') return ofPassages;
    return explain(whereWritten(text, goldenCase), text).filter((edit) => answerFollows(result, edit));
  });
  if (explanations.some((found) => found.length === 0)) return [];
  // A quotation that is still close enough to be found is brought up to date too, unless it is the case's own passage.
  const all = [...explanations.flat(), ...ofPassages.filter(({ field }) => field === 'expected_passages')];
  return [...new Map(all.map((each) => [`${each.field} ${each.expected}`, each])).values()];
}

/** The run with its stale results marked. */
export function markStale(
  run: VariantRun,
  cases: CasesById,
  base: { runs: readonly VariantRun[] } | undefined,
): VariantRun {
  const hasBase = base?.runs.some(({ name }) => name === run.name) ?? false;
  function mark(result: CaseResult): CaseResult {
    const goldenCase = cases.get(result.id);
    if (!goldenCase || !isScored(result)) return result;
    const { stale: _, ...rest } = result;
    const stale = result.excused ? [] : findStale(goldenCase, result, hasBase);
    return stale.length > 0 ? { ...rest, stale } : rest;
  }
  return { ...run, cases: run.cases.map(mark) };
}
