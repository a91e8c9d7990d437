import { checkByCode } from '../judge/rules/by-code.js';
import type { Failed, Result } from '../model/attempt.js';
import { type Case, type Passage, sameTexts } from '../model/case.js';
import { countBreaches } from '../model/case-rule.js';
import { countSupported, isSerious, isSupported, scoreOf } from '../model/claim.js';
import { mean } from '../model/figures.js';
import { MARK_NAMES } from '../model/marks.js';
import type { CaseResult, Sample, ScoredResult } from '../model/result.js';
import type { Redact } from '../text/secrets.js';
import type { Answered } from './answer.js';
import type { Assessment } from './assess.js';
import { retrievalOf } from './retrieval.js';

/** One repeat: an answer and the judge's word on it. When there is no answer, `assessed` repeats the reason. */
export interface Repeat {
  answered: Answered;
  assessed: Result<Assessment>;
}

export interface Combining {
  k: number;
  hasSeverity: boolean;
  redact: Redact;
  /** Why the run was stopped, if it was. */
  stopped?: string;
}

function meanMs(times: (number | null)[]): number | null {
  const known = times.filter((ms) => ms !== null);
  return known.length > 0 ? Math.round(mean(known)) : null;
}

function sampleOf(
  { claims, measures = {}, citing }: Assessment,
  { answerable }: Case,
  { hasSeverity }: Combining,
): Sample {
  const refused = claims.length === 0;
  const marks = Object.entries(measures).map(([name, { score }]) => [name, score]);
  return {
    score: refused && !answerable ? 1 : scoreOf(claims),
    refused,
    flawed: !claims.every(isSupported),
    ...(hasSeverity && { serious: claims.some(isSerious) }),
    ...(marks.length > 0 && { marks: Object.fromEntries(marks) }),
    ...(citing && { citing }),
  };
}

const totalMarks = ({ marks = {} }: Sample): number => Object.values(marks).reduce((sum, mark) => sum + mark, 0);

const worseFirst = (a: Sample, b: Sample): number =>
  Number(b.serious ?? false) - Number(a.serious ?? false) ||
  Number(b.flawed) - Number(a.flawed) ||
  a.score - b.score ||
  totalMarks(a) - totalMarks(b);

/** Each mark's mean over the repeats, with the items of the repeat that is shown. */
function marksOf(samples: readonly Sample[], shown: Assessment): Pick<ScoredResult, 'measures'> {
  const marks = MARK_NAMES.flatMap((name) => {
    const scores = samples.flatMap((sample) => sample.marks?.[name] ?? []);
    return scores.length > 0 ? [[name, { score: mean(scores), items: shown.measures?.[name]?.items ?? [] }]] : [];
  });
  return marks.length > 0 ? { measures: Object.fromEntries(marks) } : {};
}

/** Code checks every repeat, also one that the judge failed on. */
function breachesOf(goldenCase: Case, repeats: readonly Repeat[]): Pick<CaseResult, 'breaches'> {
  const judged = repeats.flatMap(({ assessed }) => (assessed.ok && assessed.value.breaches) || []);
  const replies = repeats.map(({ answered }) => answered);
  const breaches = [...checkByCode(goldenCase, replies), ...countBreaches(judged, repeats.length)];
  return breaches.length > 0 ? { breaches } : {};
}

/** Combines a case's repeats into one result. One repeat without a verdict or a measure leaves the case without a score. */
export function combineRepeats(goldenCase: Case, repeats: readonly Repeat[], options: Combining): CaseResult {
  const { id } = goldenCase;
  const retrieval = retrievalOf(
    goldenCase,
    repeats.map(({ answered }) => answered),
    options.k,
  );
  const retrievalFields = (passages: Passage[] | undefined) => ({
    ...(passages && { passages }),
    ...(retrieval && { retrieval }),
  });

  const breaches = breachesOf(goldenCase, repeats);

  const scored = [];
  for (const { answered, assessed } of repeats) {
    if (!assessed.ok || !answered.ok) {
      const { error, code = error === options.stopped ? 'stopped' : undefined } = assessed as Failed;
      const answer = answered.ok ? answered.answer : null;
      const cause = { error: options.redact(error), ...(code && { code }) };
      const known = { ...breaches, ...retrievalFields(answered.retrieved) };
      return { id, status: 'error', score: null, answer, claims: [], ...cause, ...known };
    }
    scored.push({ ...answered, found: assessed.value, sample: sampleOf(assessed.value, goldenCase, options) });
  }

  const worst = scored.reduce((a, b) => (worseFirst(a.sample, b.sample) > 0 ? b : a));
  const supportedIn = ({ claims }: Assessment) => countSupported(claims);
  // A later run may judge this one again as its base, and needs every repeat's answer for that.
  const samples = scored.map(({ sample, found, answer, retrieved }) => ({
    ...sample,
    ...(supportedIn(found) !== supportedIn(worst.found) && { supported: supportedIn(found) }),
    ...(answer !== worst.answer && { answer }),
    ...(retrieved && !sameTexts(retrieved, worst.retrieved) && { passages: retrieved }),
  }));
  return {
    id,
    status: samples.every(({ refused }) => refused) ? 'refused' : 'judged',
    score: mean(samples.map(({ score }) => score)),
    answer: worst.answer,
    claims: worst.found.claims,
    reasoning: worst.found.reasoning,
    ...marksOf(samples, worst.found),
    ...(worst.found.citing && { citing: worst.found.citing }),
    ...breaches,
    samples,
    answer_ms: meanMs(scored.map(({ ms }) => ms)),
    judge_ms: meanMs(scored.map(({ found }) => found.judge_ms)),
    ...retrievalFields(worst.retrieved),
  };
}
