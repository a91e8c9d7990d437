import type { CaseResult, ReportCase } from '../gate/results.js';
import { mean } from '../gate/statistics/mean.js';
import type { GoldenCase, Passage } from '../golden/case.js';
import { isSupported, scoreOf } from '../judge/judgement.js';
import type { Redact } from '../messages/secrets.js';
import type { Sample } from './sample.js';

export function toReportCase(each: GoldenCase): ReportCase {
  const { id, query, passages = [], answerable, expectedPassages, tags, waive = null, file, line } = each;
  return { id, query, passages, answerable, expected_passages: expectedPassages, tags, waive, file, line };
}

function retrievalOf({ expectedPassages }: GoldenCase, samples: readonly Sample[], k: number): CaseResult['retrieval'] {
  const lists = samples.map(({ answered }) => answered.retrieved).filter((list) => list !== undefined);
  if (lists.length === 0 || expectedPassages.length === 0) return undefined;
  const isExpected = ({ id, text }: Passage) => expectedPassages.includes(id) || expectedPassages.includes(text);
  const shareWithin = (top: number) => mean(lists.map((list) => Number(list.slice(0, top).some(isExpected))));
  return { first: shareWithin(1), in_top_k: shareWithin(k) };
}

function meanMs(times: (number | null)[]): number | null {
  const known = times.filter((ms) => ms !== null);
  return known.length > 0 ? Math.round(mean(known)) : null;
}

/** Folds a case's repeats into one result. One repeat without a verdict leaves the case without a score. */
export function toCaseResult(
  goldenCase: GoldenCase,
  samples: readonly Sample[],
  k: number,
  redact: Redact,
): CaseResult {
  const { id, answerable } = goldenCase;
  const retrieval = retrievalOf(goldenCase, samples, k);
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
