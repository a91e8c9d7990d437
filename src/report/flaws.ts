// What is wrong with one answer, whatever the base said.
import { CITING, METRICS, SUPPORTED_CLAIMS } from '../gate/metrics.js';
import { isPlaceIn, type ReportCase } from '../model/case.js';
import { type Claim, countSupported, type Evidence } from '../model/claim.js';
import { evidenceOf } from '../model/evidence.js';
import { MARK_NAMES, MARKS } from '../model/marks.js';
import { flawedShare, refusedShare, type ScoredResult } from '../model/result.js';
import { count, excerpt, listSome } from '../text/wording.js';
import type { Point, Quotation } from './blocks.js';

const MOST_ITEMS = 3;
const LONGEST_PASSAGE = 60;
/** An entry of `expected_passages` may be a passage's whole text. */
const LONGEST_ID = 200;

export const verdictLabel = ({ verdict }: Pick<Claim, 'verdict'>): string =>
  verdict === 'contradicted' ? 'Contradicted' : 'Unsupported';

export function quoteEvidence(evidence: readonly Evidence[]): { passage: string; text: string } {
  return {
    passage: [...new Set(evidence.map(({ passage }) => passage))].join(', '),
    text: evidence.map(({ field, text }) => (field === undefined ? text : `${field}: ${text}`)).join(' '),
  };
}

/** A passage's words, as those that contradict a claim or only come closest to it. */
export function quotePassage(evidence: readonly Evidence[], contradicts: boolean): Quotation[] {
  if (evidence.length === 0) return [];
  const { passage, text } = quoteEvidence(evidence);
  return [{ lead: contradicts ? `Passage ${passage} says` : `The closest in ${passage} is`, text }];
}

export function describeClaim(claim: Claim): Point {
  const contradicts = claim.verdict === 'contradicted' && claim.evidence.length > 0;
  const closest = claim.closest ? [claim.closest] : [];
  return {
    code: 'claim',
    label: verdictLabel(claim),
    text: claim.claim,
    reason: claim.reason,
    quotations: quotePassage(contradicts ? claim.evidence : closest, contradicts),
  };
}

/** What was expected and what was retrieved. Where an id is only a place, passages are compared and shown by text. */
export function describeMiss(goldenCase: ReportCase, result: ScoredResult, k: number): string {
  const { expected_passages: expected, passages } = goldenCase;
  const got = (result.passages ?? passages).slice(0, k).map((each) => ({ unnamed: false, ...each }));
  const quoted = (text: string) => `"${excerpt(text, LONGEST_PASSAGE)}"`;
  const expectsPlace = expected.some((id) => isPlaceIn(passages, id));
  const isByText = expectsPlace || got.some(({ unnamed }) => unnamed);
  const wanted = expected.map((entry) => {
    const written = isByText ? passages.find(({ id }) => id === entry) : undefined;
    return written ? quoted(written.text) : excerpt(entry, LONGEST_ID);
  });
  const found = got.map(({ id, text, unnamed }) => (unnamed || expectsPlace ? quoted(text) : id));
  return `expected ${listSome(wanted, 3)}; got ${listSome(found) || 'nothing'}.`;
}

const isMissed = ({ retrieval }: ScoredResult): boolean => retrieval !== undefined && retrieval.in_top_k < 1;

/** What explains the flagged claims, and so stands before them. */
export function describeCause(goldenCase: ReportCase, result: ScoredResult, k: number): Point[] {
  if (isMissed(result))
    return [{ code: 'retrieval', text: `Retrieval missed: ${describeMiss(goldenCase, result, k)}` }];
  const hasNoEvidence = flawedShare(result) > 0 && evidenceOf(goldenCase, result.passages).length === 0;
  return hasNoEvidence ? [{ code: 'no-passages', text: 'There are no passages, so nothing can be supported.' }] : [];
}

/** After a miss, retrieval is what needs fixing, and not the case. */
export const refusalAdvice = (result: ScoredResult): string | undefined =>
  isMissed(result) ? undefined : 'If refusing is right, mark the case "answerable: false".';

export function describeRefusal({ answerable, trace }: ReportCase, result: ScoredResult): Point[] {
  if (!answerable || trace || refusedShare(result) === 0) return [];
  const when = result.status === 'judged' ? ' in some repeats' : '';
  const what = result.answer.trim() === '' ? 'The answer is empty' : `Refused to answer${when}`;
  return [{ code: 'refusal', text: `${what}. ${refusalAdvice(result) ?? ''}`.trim() }];
}

export const describeBreaches = ({ breaches = [] }: ScoredResult): Point[] =>
  breaches.map(({ rule, sentence, reason }) => ({
    code: 'rule',
    text: `Breaks the rule "${rule}". ${reason}`,
    quotations: sentence === undefined ? [] : [{ lead: 'The answer says', text: sentence }],
  }));

/** The wrong items of each mark, under the mark's name as their code. */
export function describeMarks({ measures = {}, status }: ScoredResult): Point[] {
  // A refusal lacks everything, which its own point says.
  if (status === 'refused') return [];
  return MARK_NAMES.flatMap((code) => {
    const { describe, wrongItem } = MARKS[code];
    const wrong = measures[code]?.items.filter(({ ok }) => !ok) ?? [];
    const rest = wrong.length > MOST_ITEMS ? [`And ${count(wrong.length - MOST_ITEMS, `more ${wrongItem}`)}.`] : [];
    return [...wrong.slice(0, MOST_ITEMS).map(describe), ...rest].map((text) => ({ code, text }));
  });
}

/** Why an answer is an example of these metrics, where that is no flaw in itself: it lacks the figure, or says less. */
export function describeLosses(goldenCase: ReportCase, result: ScoredResult, keys: ReadonlySet<string>): Point[] {
  if (result.status === 'refused') return [];
  const unmeasured = METRICS.filter(
    ({ key, of }) => keys.has(key) && of(result, goldenCase, { refusals: 'zero' }) === undefined,
  ).map(({ noun }) => `Its ${noun} cannot be measured.`);
  const uncited = keys.has(CITING.key) && result.citing === 'nothing' ? ['Cites nothing.'] : [];

  const [now, before] = [countSupported(result.claims), countSupported((result.base ?? result).claims)];
  const saysLess = keys.has(SUPPORTED_CLAIMS.key) && now < before;
  const less = saysLess ? [`Says less: ${count(now, 'supported claim')}, where the base had ${before}.`] : [];
  return [...unmeasured, ...uncited, ...less].map((text) => ({ code: 'loss', text }));
}
