import type { Case, Passage } from '../model/case.js';
import { isSupported, scoreOf } from '../model/claim.js';
import { mean } from '../model/figures.js';
import type { CaseResult } from '../model/result.js';
import type { Redact } from '../text/secrets.js';
import { retrievalOf } from './retrieval.js';
import type { Attempt } from './sample.js';

function meanMs(times: (number | null)[]): number | null {
  const known = times.filter((ms) => ms !== null);
  return known.length > 0 ? Math.round(mean(known)) : null;
}

/** Folds a case's repeats into one result. One repeat without a verdict leaves the case without a score. */
export function toCaseResult(goldenCase: Case, samples: readonly Attempt[], k: number, redact: Redact): CaseResult {
  const { id, answerable } = goldenCase;
  const retrieval = retrievalOf(
    goldenCase,
    samples.map(({ answered }) => answered),
    k,
  );
  const retrievalFields = (passages: Passage[] | undefined) => ({
    ...(passages && { passages }),
    ...(retrieval && { retrieval }),
  });

  const scored = [];
  for (const { answered, judged } of samples) {
    if (!judged.ok || !answered.ok) {
      const error = redact(judged.ok ? '' : judged.error);
      const answer = answered.ok ? answered.answer : null;
      return { id, status: 'error', score: null, answer, claims: [], error, ...retrievalFields(answered.retrieved) };
    }
    const { claims } = judged.judgement;
    const refused = claims.length === 0;
    scored.push({
      answered,
      judged,
      refused,
      flawed: !claims.every(isSupported),
      score: refused && !answerable ? 1 : scoreOf(claims),
    });
  }

  const worst = scored.reduce((a, b) => ((Number(b.flawed) - Number(a.flawed) || a.score - b.score) > 0 ? b : a));
  return {
    id,
    status: scored.every(({ refused }) => refused) ? 'refused' : 'judged',
    score: mean(scored.map(({ score }) => score)),
    answer: worst.answered.answer,
    claims: worst.judged.judgement.claims,
    reasoning: worst.judged.judgement.reasoning,
    samples: scored.map(({ score, refused, flawed }) => ({ score, refused, flawed })),
    answer_ms: meanMs(scored.map(({ answered }) => answered.ms)),
    judge_ms: meanMs(scored.map(({ judged }) => judged.ms)),
    ...retrievalFields(worst.answered.retrieved),
  };
}
