// A case and an answer, as the page's script needs them.
import { evidenceOf, type Passage, type ReportCase } from '../../model/case.js';
import type { Claim, Evidence } from '../../model/claim.js';
import { MARK_NAMES } from '../../model/marks.js';
import type { Report } from '../../model/report.js';
import { type CaseResult, isScored, type RetrievedPassage, type ScoredResult } from '../../model/result.js';
import { fileUrl, isWebAddress } from '../links.js';
import { groupTag } from './address.js';
import type { AnswerView, CaseView, ClaimView, MarkView, PassageView, Reading, TextReference } from './view.js';

/** Gives a text its place in the page, the same one each time. */
export type Store = (text: string) => TextReference;

const some = <Item>(items: Item[] | undefined): Item[] | undefined => (items?.length ? items : undefined);
const storeAny = (text: string | undefined, store: Store) => (text === undefined ? undefined : store(text));

const named = (values: Record<string, string> | undefined, store: Store) =>
  values && some(Object.entries(values).map(([name, value]) => ({ name, value: store(value) })));

const passageData = ({ id, text, metadata, unnamed }: RetrievedPassage, store: Store): PassageView<TextReference> => ({
  id,
  isUnnamed: unnamed || undefined,
  text: store(text),
  metadata: named(metadata, store),
});

/** Evidence is told apart by its place, since a retrieved passage may be called "accepted" too. */
function evidenceData(goldenCase: ReportCase, own: readonly Passage[], store: Store): PassageView<TextReference>[] {
  const { accept = [] } = goldenCase;
  const evidence = evidenceOf(goldenCase, own);
  return evidence.map((passage, index) => {
    const data = passageData(passage, store);
    if (index < own.length) return data;
    const acceptance = accept[index - (evidence.length - accept.length)];
    return acceptance
      ? { ...data, from: 'acceptance', reason: store(acceptance.reason) }
      : { ...data, from: 'earlier turn' };
  });
}

/** In an audit, a case is tagged with its group in each breakdown, so that the list can be narrowed to one. */
function groupTags({ trace }: ReportCase): string[] {
  const groups = { model: trace?.model, day: trace?.time?.slice(0, 10), ...trace?.attributes };
  return Object.entries(groups).flatMap(([by, value]) => (value ? groupTag(by, value) : []));
}

export function caseData(goldenCase: ReportCase, origin: Report['origin'], store: Store): CaseView<TextReference> {
  const { id, query, tags, history, passages, answerable, waive, file, line, trace } = goldenCase;
  return {
    id,
    query: store(query),
    tags: trace ? [...tags, ...groupTags(goldenCase)] : tags,
    history: some(history)?.map((turn) => ({
      role: turn.role,
      content: store(turn.content),
      passages: turn.passages?.map((passage) => passageData(passage, store)),
    })),
    vars: named(goldenCase.vars, store),
    passages: evidenceData(goldenCase, passages, store),
    expected: some(goldenCase.expected_passages)?.map(store),
    facts: some(goldenCase.expected_facts)?.map(store),
    reference: storeAny(goldenCase.reference, store),
    isUnanswerable: !answerable || undefined,
    waive: waive ?? undefined,
    file: store(file),
    url: trace ? undefined : storeAny(fileUrl(goldenCase, origin), store),
    line,
    trace: trace && {
      id: trace.id,
      time: trace.time ?? undefined,
      url: isWebAddress(trace.url ?? null) ? trace.url : undefined,
    },
    answers: [],
  };
}

const placeOf = ({ passage_number, start, end, field }: Evidence) => ({
  passage: passage_number - 1,
  start,
  end,
  field,
});

function claimData(claim: Claim, answer: string, store: Store): ClaimView<TextReference> {
  const { start, end, verdict, severity } = claim;
  return {
    start,
    end,
    verdict,
    wording: claim.claim === answer.slice(start, end) ? undefined : store(claim.claim),
    evidence: claim.evidence.map(placeOf),
    severity,
    reason: storeAny(claim.reason, store),
    closest: claim.closest && placeOf(claim.closest),
    accepted: storeAny(claim.accepted, store),
  };
}

function marksData({ measures, status }: ScoredResult, store: Store): MarkView<TextReference>[] | undefined {
  // A refusal lacks everything, which being a refusal says.
  if (!measures || status === 'refused') return undefined;
  return MARK_NAMES.flatMap((name) => {
    const items = measures[name]?.items.map(({ text, ok, reason, start, end }) => ({
      text: store(text),
      ok,
      reason: storeAny(reason, store),
      start,
      end,
    }));
    return items?.length ? { name, items } : [];
  });
}

function baseData(result: ScoredResult, goldenCase: ReportCase, store: Store): Reading<TextReference> | undefined {
  if (!result.base) return undefined;
  const { score, answer, claims, passages = result.passages ?? goldenCase.passages } = result.base;
  // The base may have had other acceptances or earlier turns, which this report does not hold.
  const evidence = evidenceOf(goldenCase, passages);
  const isHere = ({ passage_number, start, end, text }: Evidence) =>
    passage_number <= passages.length || evidence[passage_number - 1]?.text.slice(start, end) === text;
  const located = (claim: Claim) => ({
    ...claim,
    evidence: claim.evidence.filter(isHere),
    closest: claim.closest && isHere(claim.closest) ? claim.closest : undefined,
  });
  return {
    score,
    text: store(answer),
    claims: claims.map((claim) => claimData(located(claim), answer, store)),
    passages: evidenceData(goldenCase, passages, store),
  };
}

export function answerData(
  result: CaseResult,
  variant: string,
  goldenCase: ReportCase,
  store: Store,
): AnswerView<TextReference> {
  const answer = result.answer ?? '';
  const scored = isScored(result) ? result : undefined;
  const samples = scored?.samples ?? [];
  return {
    variant,
    score: result.score,
    text: store(answer),
    claims: result.claims.map((claim) => claimData(claim, answer, store)),
    passages: result.passages && evidenceData(goldenCase, result.passages, store),
    account: store(isScored(result) ? result.reasoning : result.error),
    marks: scored && marksData(scored, store),
    base: scored && baseData(scored, goldenCase, store),
    isMiss: (result.retrieval && result.retrieval.in_top_k < 1) || undefined,
    repeats: samples.length > 1 ? samples.map(({ score, refused }) => (refused ? null : score)) : undefined,
  };
}
